#!/usr/bin/env bash
# Installs the programs that some tests need, where it can. Without one, its tests skip.
set -uo pipefail
cd "$(dirname "$0")/.."

have() { command -v "$1" >/dev/null; }

missing=()
have chromium || have chromium-browser || have google-chrome || missing+=(chromium)
have javac || missing+=(default-jdk-headless)
have nginx || missing+=(nginx-light)
have openssl || missing+=(openssl)
have initdb || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
have pdflatex && kpsewhich booktabs.sty >/dev/null || missing+=(texlive-latex-recommended)

if ((${#missing[@]})); then
  if have apt-get && [ "$(id -u)" = 0 ]; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  else
    echo "For all tests to run, install: ${missing[*]}"
    [[ " ${missing[*]} " == *" chromium "* ]] && .venv/bin/playwright install chromium
  fi
fi

# This package carries LanguageTool's jars.
if [ ! -d .tools/ltex-ls/libexec ]; then
  if have micromamba; then
    micromamba create -q -y -p "$PWD/.tools/ltex-ls" -c conda-forge --no-deps ltex-ls
  else
    echo "For the grammar tests to run, install micromamba."
  fi
fi
exit 0
