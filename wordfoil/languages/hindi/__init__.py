"""Hindi, whose words the base already splits well."""

from wordfoil.languages.with_data import WithLists


class Hindi(WithLists):
    """Hindi in Devanagari. Its spelling varies too much for any word to count as misspelt."""

    alphabet = "कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह"
    titles = frozenset({"डॉ", "प्रो"})
