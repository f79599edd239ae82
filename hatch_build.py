"""Fit the README to a package index, where relative links lead nowhere."""

import re
from configparser import ConfigParser
from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface

RELATIVE_LINK = re.compile(r"(!?)\[([^\]]*)\]\((?!\w+:|#)([^)\s]+)\)")


class Readme(MetadataHookInterface):
    """Point links at `git_url` of settings.ini, or keep only their words."""

    def update(self, metadata: dict) -> None:
        settings = ConfigParser()
        settings.read(Path(self.root, "settings.ini"), "utf-8")
        url = settings["DEFAULT"]["git_url"].rstrip("/").removesuffix(".git")
        branch = settings["DEFAULT"]["branch"]

        def rewrite(link: re.Match) -> str:
            picture, words, path = link.groups()
            if not url:
                return "" if picture else words
            view = "raw" if picture else "blob"
            return f"{picture}[{words}]({url}/{view}/{branch}/{path})"

        text = Path(self.root, "README.md").read_text("utf-8")
        metadata["readme"] = {
            "content-type": "text/markdown",
            "text": RELATIVE_LINK.sub(rewrite, text),
        }
        metadata["urls"] = {"Source": url} if url else {}
