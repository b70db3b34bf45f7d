"""What a dump's header says about its wiki."""

import io
import re
from dataclasses import dataclass, field
from urllib.parse import unquote

import mwxml

from kb.dump.files import ENDING, DumpFile
from kb.errors import TwikifyError


@dataclass(frozen=True)
class Site:
    language: str = "en"
    name: str | None = None  # such as enwiki; schema 0.8 does not give it
    main_page: str | None = None
    capitalizes_titles: bool = True
    namespaces: dict[int, str] = field(default_factory=dict)

    @property
    def is_english(self) -> bool:
        return self.language.partition("-")[0] in ("en", "simple")


def read_site(file: DumpFile) -> Site:
    header = file.header()
    root = re.search(rb"<mediawiki\b[^>]*>", header)
    if not root:
        if file.packing == "bzip2" and not header:
            raise file.bad("is cut off or corrupt")
        raise TwikifyError(
            f"{file.path} is not a MediaWiki XML dump (UTF-8; plain, gzip or bzip2); "
            "use a pages-articles file."
        )
    declared = re.search(rb"xml:lang=[\"']([\w-]+)", root[0])
    language = declared[1].decode().lower() if declared else "en"
    if b"<siteinfo" not in header:
        return Site(language)
    try:
        info = mwxml.Dump.from_file(io.BytesIO(header + ENDING)).site_info
    except (mwxml.errors.MalformedXML, SyntaxError, ValueError):
        raise file.bad("has a header that is cut off or is not sound XML") from None
    main_page = re.search(r"(?:/wiki/|index\.php/|title=)(.+)", info.base or "")
    return Site(
        language,
        info.dbname,
        unquote(main_page[1]).replace("_", " ") if main_page else None,
        info.case != "case-sensitive",
        {namespace.id: namespace.name for namespace in info.namespaces or () if namespace.name},
    )


def check_same_wiki(files: list[DumpFile], sites: list[Site]) -> None:
    for file, site in zip(files, sites, strict=True):
        if site.language != sites[0].language and not (site.is_english and sites[0].is_english):
            raise TwikifyError(
                f"{files[0].path} is in language {sites[0].language} and {file.path} in "
                f"{site.language}; build one knowledge base for each."
            )
