"""What looks like a word and is none, in any language, so that nobody can edit it.

That is markup, links, numbers, escapes, placeholders and emoticons. A stored deletion is read with
these patterns too, so a new one must match only what holds a word by the older ones.
"""

ENTITY = r"&(?:[A-Za-z]{2,8}|#\d{1,7}|#x[0-9A-Fa-f]{1,6});"
#: As Yelp's reviews write a line break.
ESCAPED_BREAK = r"(?:\\r)?\\n"
TAG = r"</?(?P<tag>[A-Za-z][A-Za-z0-9]*+)(?:\s*+/?|\s[^<>=]{1,40}+=[^<>]{0,500}+)>"

_ENDS = r"(?![\p{L}\p{M}\p{N}]|['’\-]\p{L})"
_ESCAPES = (
    # Around an escaped letter or apostrophe there are only scraps of a word: na\u00efve, it\u2019s.
    r"[A-Za-z]{0,40}+(?:(?i:\\u0(?:0[c-f]|1[0-9a-f])[0-9a-f]|\\xc3\\x[89ab][0-9a-f]"
    r"|\\x[ef][0-9a-f](?!\\x))[A-Za-z]*+)++",
    rf"(?<=\p{{L}})(?i:\\u(?:2019|0027)|\\x(?:92|27)|\\xe2\\x80\\x99)(?i:[stdm]|ll|[rv]e){_ENDS}",
    r"\\(?:u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|x[0-9A-Fa-f]{2}|[tr](?!\p{Ll}))",
    r"(?i:-[lr][rsc]b-)",  # the Penn Treebank's brackets
)
#: What corpora call the things that they took out.
_REMOVED = (
    r"(?i:url|link|user(?:name)?|mention|hashtag|name|e?mail|phone|num(?:ber)?|address|unk|mask(?:ed)?"
    r"|eo[sut]|sep|deleted|removed|redacted)"
)
_PLACEHOLDERS = (
    rf"\[(?:[A-Z][A-Z0-9_]{{1,30}}+|(?:[A-Z]{{1,20}}+ )?{_REMOVED}\d*+|/[A-Za-z]{{1,10}}+)\]",
    r"(?:\[|</?)[A-Za-z]{1,30}+(?:_[A-Za-z0-9]{1,30}+){1,4}+[\]>]|<\|\w{1,30}+\|>",
    r"\{\{ ?[A-Za-z_][\w.]{0,40}+ ?\}\}",
    # LaTeX's \emph{great} is a word.
    r"(?<![\w^])\{[A-Za-z_][A-Za-z0-9_.]{0,40}+(?:[:!][^{}\s]{1,10}+)?\}",
    r"%[A-Z][A-Z0-9_]{1,30}+%|\$[A-Z][A-Z0-9_]{0,30}+\$",
    rf"(?<!\d)%(?:\(\w{{1,30}}+\)|\d\$)?[sdif]{_ENDS}",
    # Markdown's __great__ is a word in bold.
    rf"(?:_{{1,2}}+{_REMOVED}|__[A-Za-z]{{1,30}}+(?:_[A-Za-z]{{1,30}}+){{1,4}}+)_{{1,2}}+",
    rf"(?:(?:AT|USER)_(?:USER|MENTION)|URL_\d{{1,9}}+){_ENDS}",
)
#: A face of signs and single letters in brackets, such as (^o^) or (´・ω・`).
KAOMOJI = (
    r"\((?=[^()\s]{0,12}?[\^´｀`°ﾟ゜_≧≦∀▽])(?=[^()\s]{0,12}?\p{L})"
    r"(?:[^()\p{L}\p{N}\s]|\p{Lm}|[^\P{L}\p{Han}](?![\p{Ll}\p{Lu}\p{Lo}])){3,12}+\)|(?<=_\()ツ"
)
_EMOTICONS = (
    rf"[:;=]['\-^]?(?:P++|p++|D++|Р++|Д++){_ENDS}(?!\.\p{{L}})",
    # These mouths are also grades, initials, and words such as the Portuguese "o".
    rf"(?<![\p{{L}}\p{{N}}])[:;=]['\-^]?(?:[OSXCbdsxc]|o(?! \p{{L}})|(?<=-)o){_ENDS}",
    rf"(?:[oO0TxXuUvVqQ]_++[oO0TxXuUvVqQ]|o\.O|O\.o|T\.T){_ENDS}",
    r"[\^>\\*][oOwv][\^</*](?!\w)",
    r"(?<![\w:]):[a-z][a-z_]{2,40}+:(?!\w)",  # an emoji's short name
    KAOMOJI,
)
#: Those that are only letters, which a splitter must try before it takes a word.
IN_LETTERS = rf"(?:[xX]D++|xd++|[хХ]Д++|xP|[xX]{{4,}}+|HTTPURL){_ENDS}"
NOT_WORDS = (
    TAG,
    ENTITY,
    ESCAPED_BREAK,
    r"(?i:https?://|www\.)[^\s<>]++",  # links
    r"[\w.+\-]{1,64}+@[\w\-]++(?:\.[\w\-]++)++",  # mail addresses
    r"(?:[\w\-]{1,63}+\.){1,3}(?:com|org|gov|edu)\b(?:/[^\s<>]*+)?",  # links without a scheme
    r"[\w\-]{1,63}+\.(?:co|io|ly|net)/[^\s<>]++",  # short links
    r"(?<!\w)@\w++",  # handles
    *_ESCAPES,
    *_PLACEHOLDERS,
    *_EMOTICONS,
    IN_LETTERS,
    r"\p{N}[\p{L}\p{M}\p{N}]*+(?:['’]s\b)?",  # numbers, as in 90s and 2nd
)
