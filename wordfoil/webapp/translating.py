"""Answering participants in their language, and the functions with which templates do so."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask
from markupsafe import Markup, escape

from wordfoil.languages.language import Language
from wordfoil.messages import ENGLISH, current_catalogue, translated_to
from wordfoil.study.design.translations import for_scripts
from wordfoil.webapp.site import Site

_QUOTE_OUTSIDE_A_TAG = re.compile(r'"(?![^<]*>)')
_SPACE_AFTER_A_WIDE_STOP = re.compile(r"(?<=[。！？])((?:<[^<>]*>)*)\s+")


def translate_requests(app: Flask, site: Site) -> None:
    """Answer every request in the participants' language, except those for the dashboard."""
    answer = app.wsgi_app

    def translated(environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        is_dashboard = environ.get("PATH_INFO", "").startswith("/admin")
        with translated_to(ENGLISH if is_dashboard else site.documents.catalogue):
            return answer(environ, start)

    app.wsgi_app = translated  # type: ignore[method-assign,assignment]


def translate_templates(app: Flask) -> None:
    """Give templates ``_``, ``ngettext``, ``catalogue``, and filters that go with them.

    In a template a message is HTML, and the values of its placeholders are escaped.
    """
    app.jinja_env.globals.update(_=_message, ngettext=_plural_message, catalogue=current_catalogue)
    app.add_template_filter(for_scripts)
    app.add_template_filter(_attributes, "attributes")
    app.add_template_filter(_in_turn, "in_turn")


def _attributes(language: Language) -> Markup:
    """The ``lang`` and ``dir`` of an element in this language."""
    return Markup(' lang="{}" dir="{}"').format(language.code, language.direction)


def _in_turn(sentences: str) -> Markup:
    """Messages in a row. The full-width marks of Chinese and Japanese bring their own space."""
    return Markup(_SPACE_AFTER_A_WIDE_STOP.sub(r"\1", escape(sentences)))


def _message(english: str, /, **values: object) -> Markup:
    return _filled_html(current_catalogue().message(english), values)


def _plural_message(singular: str, plural: str, count: int, /, **values: object) -> Markup:
    form = current_catalogue().plural_message(singular, plural, count)
    return _filled_html(form, {"count": count} | values)


def _filled_html(message: str, values: dict[str, object]) -> Markup:
    # The message may stand in an attribute, which a translator's quotation mark would end.
    html = _QUOTE_OUTSIDE_A_TAG.sub("&#34;", message)
    return Markup(current_catalogue().filled(html, values, escape))
