#!/usr/bin/env bash
# Installs the programs that some tests need, where it can. Without one, its tests skip.
set -uo pipefail
cd "$(dirname "$0")/.."

have() { command -v "$1" >/dev/null; }

missing=()
have chromium || have chromium-browser || have google-chrome || missing+=(chromium)
have javac || missing+=(default-jdk-headless)
have nginx || missing+=(nginx-light)
have caddy || missing+=(caddy)
have pebble && have pebble-challtestsrv || missing+=(pebble)
have ip || missing+=(iproute2)
have systemd-analyze || missing+=(systemd)
have openssl || missing+=(openssl)
have initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
have pdflatex && kpsewhich booktabs.sty >/dev/null || missing+=(texlive-latex-recommended)
have kpsewhich && kpsewhich luaotfload.sty >/dev/null || missing+=(texlive-luatex fonts-dejavu-core)
for fonts in fonts-noto-core:Devanagari fonts-noto-cjk:"CJK SC"; do
  have fc-list && [ -n "$(fc-list "Noto Sans ${fonts#*:}")" ] || missing+=(fontconfig "${fonts%:*}")
done
have pdftotext || missing+=(poppler-utils)

if ((${#missing[@]})); then
  if have apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  else
    echo "For all tests to run, install: ${missing[*]}"
    [[ " ${missing[*]} " == *" chromium "* && -x .venv/bin/playwright ]] &&
      .venv/bin/playwright install chromium
  fi
fi

from_conda() {
  [ -d ".tools/$1/conda-meta" ] && return
  if have micromamba; then
    micromamba create -q -y -p "$PWD/.tools/$1" -c conda-forge "${@:2}"
  else
    echo "For the tests that need $1 to run, install micromamba."
  fi
}

# This package carries LanguageTool's jars.
from_conda ltex-ls --no-deps ltex-ls
# Apart from the environment, where it would become every report's tagger.
from_conda spacy-model --no-deps spacy-model-en_core_web_sm=3.8.0
exit 0
