from wordfoil.cli import main

main(prog_name="wordfoil")
