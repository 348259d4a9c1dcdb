"""Work out how a file's bytes spell its text, and refuse rather than garble."""

import codecs
import re
from collections import Counter

from ladderdb.errors import InputFileError
from ladderdb.reporting import Note, quoted

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark begins this one
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_KINDS = (
    (b"PK\x03\x04", "a spreadsheet, document or zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Excel or Word file"),
    (b"%PDF-", "a PDF"),
    (b"{\\rtf", "a rich text document"),
    (b"SQLite format 3\0", "a database"),
    (b"\xfd7zXZ", "an xz archive"),
    (b"BZh91AY", "a bzip2 archive"),
)
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WESTERN_ACCENTS = (
    "àâæçéèêëîïôœùûüÿöä",  # French, Dutch
    "äöüßéèêàâçñ",  # German
    "áéíóúüñàâãçêôõèïò",  # Spanish, Portuguese, Catalan
    "àèéìíòóùú",  # Italian
    "åäöæøéüóôêòšž",  # Nordic
    "áðéíóúýþæöø",  # Icelandic, Faroese
)


class Decoder:
    """Decodes one file, a block at a time.

    Without a byte-order mark or a named encoding, the first bytes outside ASCII settle whether
    the file is UTF-8 or Windows-1252, however late they come. With ``lenient``, bytes that do not
    fit the encoding become U+FFFD, which spoils their line instead of the whole file.
    """

    def __init__(
        self, name: str, head: bytes, encoding: str | None, note: Note, lenient: bool
    ) -> None:
        self._name = name
        self._note = note
        self._errors = "replace" if lenient else "strict"
        self._held = b""
        self._lines = 0
        self._codec: codecs.IncrementalDecoder | None = None
        marked = next((codec for mark, codec in _BOMS if head.startswith(mark)), None)
        named = _codec_name(encoding) if encoding else None
        self._encoding = marked or named or _unmarked_utf16(head)
        _refuse_binary(name, head, wide=(self._encoding or "").startswith(("utf-16", "utf-32")))
        if self._encoding:
            self._use(self._encoding)

    def decode(self, block: bytes, final: bool) -> str:
        if self._codec is None and not block.isascii() and not self._held and not final:
            # The block may end inside a character: decide with the next one in view.
            self._held = block
            return ""
        block, self._held = self._held + block, b""
        if self._codec is None and not block.isascii():
            self._use(self._guess(block, final))
        try:
            text = self._codec.decode(block, final) if self._codec else block.decode("ascii")
        except UnicodeError as error:
            line = self._lines + block[: getattr(error, "start", 0)].count(b"\n") + 1
            raise InputFileError(
                f"{self._name} is not valid {self._encoding} near line {line:,}. "
                "Name its encoding with --encoding, or save it as UTF-8."
            ) from None
        self._lines += text.count("\n")
        return text

    def _use(self, encoding: str) -> None:
        self._encoding = encoding
        self._codec = codecs.getincrementaldecoder(encoding)(self._errors)

    def _guess(self, block: bytes, final: bool) -> str:
        text = codecs.getincrementaldecoder("utf-8")("surrogateescape").decode(block, final)
        unusual = len(text) - len(text.encode("ascii", "ignore"))
        invalid = len(re.findall("[\udc80-\udcff]", text))
        # Legacy text is valid UTF-8 only by rare accident, so a mixture is damaged UTF-8.
        if invalid * 2 <= unusual:
            return "utf-8"
        if not _looks_western(block.decode("cp1252", "replace")):
            raise InputFileError(
                f"{self._name} is neither UTF-8 nor Western European text. Name its encoding "
                "with --encoding (such as cp1250, cp1251, iso8859-7), or save it as UTF-8."
            )
        self._note(f"{self._name} is not UTF-8, so it was read as Windows-1252 (see --encoding).")
        return "cp1252"


def _codec_name(encoding: str) -> str:
    try:
        "a".encode(encoding)  # fails for codecs such as zip and rot13, which are not for text
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputFileError(
            f"{quoted(encoding)} is not a known text encoding. Try utf-8, cp1252 or iso8859-2."
        ) from None


def _unmarked_utf16(head: bytes) -> str | None:
    """UTF-16 shows as zero bytes on one side only, in its line ends if nowhere else."""
    even, odd = head[0:4096:2].count(0), head[1:4096:2].count(0)
    if max(even, odd) * 40 < min(len(head), 4096) or min(even, odd) * 8 >= max(even, odd):
        return None
    encoding = "utf-16-be" if even > odd else "utf-16-le"
    text = head[:4096].decode(encoding, "ignore")
    plausible = "\n" in text or "\r" in text or text.isascii()
    return encoding if plausible and "".join(text.split()).isprintable() else None


def _refuse_binary(name: str, head: bytes, wide: bool) -> None:
    kind = next((kind for mark, kind in _BINARY_KINDS if head.startswith(mark)), None)
    sample = head[:4096]
    if not kind and not wide and len(_CONTROL_BYTES.findall(sample)) > 1 + len(sample) // 50:
        kind = "a binary file"
    if not kind and re.match(rb"(?i)\s*<(!doctype html|html|\?xml)", sample):
        kind = "a web page or XML"
    if kind:
        raise InputFileError(f"{name} is {kind}, not plain text. Save it as CSV or plain text.")


def _looks_western(text: str) -> bool:
    """Whether text read as Windows-1252 came out as a language that encoding is meant for."""
    words = [word for word in text.lower().split() if not word.isascii()]
    # Cyrillic, Greek and East Asian text turns into long runs of accented letters.
    runs = sum(bool(re.search("[\xc0-\xff]{3}|^[^\0-\x7f]{2,}$", word)) for word in words)
    # Central European letters turn into symbols: Polish ł and ą become ³ and ±.
    symbol = "[\ufffd\xa1-\xa9\xac\xaf-\xb3\xb5\xb6\xb8\xb9\xbc-\xbf\u02c6\u02dc\u2020\u2021]"
    inside = re.compile(f"[a-z\xdf-\xff]{symbol}|[\xa3\xb1\xb3\xb6\xb9\xbe\ufffd][a-z]")
    symbols = sum(bool(inside.search(word)) for word in words)
    if runs * 4 > len(words) or symbols * 10 > len(words):
        return False
    accents = Counter(c for word in words for c in word if c.isalpha() and not c.isascii())
    turkish = accents["ý"] + accents["þ"] + accents["ð"]  # ı, ş and ğ
    if turkish >= 3 and turkish > 5 * (accents["á"] + accents["í"] + accents["ó"] + accents["æ"]):
        return False
    # English borrows a few accents from everywhere; a text full of them is in one language.
    if accents.total() < max(30, len(text) // 50):
        return True
    fit = max(sum(accents[c] for c in language) for language in _WESTERN_ACCENTS)
    return fit >= 0.9 * accents.total()
