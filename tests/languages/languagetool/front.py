"""Builds HTTPServer.java. Run as a module, with a port, it serves that on loopback."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOOLS = HERE.parents[2] / ".tools" / "ltex-ls"
JARS = TOOLS / "libexec" / "ltex-ls" / "lib"
MAIN = "org.languagetool.server.HTTPServer"


def build(folder):
    """A jar that stands where LanguageTool's own languagetool-server.jar would."""
    compiling = ["javac", "-proc:none", "-cp", JARS / "*", "-d", folder, HERE / "HTTPServer.java"]
    subprocess.run(compiling, check=True)
    paths = "Class-Path: " + " ".join(jar.as_uri() for jar in sorted(JARS.glob("*.jar")))
    lines = "\n ".join(paths[start : start + 70] for start in range(0, len(paths), 70))
    path, compiled = folder / "languagetool-server.jar", MAIN.replace(".", "/") + ".class"
    with zipfile.ZipFile(path, "w") as jar:
        jar.writestr("META-INF/MANIFEST.MF", f"Manifest-Version: 1.0\n{lines}\n")
        jar.write(folder / compiled, compiled)
    return path


if __name__ == "__main__":
    os.execvp("java", ["java", "-cp", build(TOOLS / "front"), MAIN, "-p", sys.argv[1]])
