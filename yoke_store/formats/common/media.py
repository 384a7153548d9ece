"""Media on its way to a provider that it did not come from."""

from yoke_store.formats.common.parts import changed
from yoke_store.formats.common.shapes import parse_link
from yoke_store.models.content import MediaPart

IMAGE_TYPES = frozenset({"image/jpeg", "image/png", "image/gif", "image/webp"})
AUDIO_FORMATS = {"audio/wav": "wav", "audio/x-wav": "wav", "audio/mpeg": "mp3", "audio/mp3": "mp3"}
PDF = "application/pdf"

_TYPES_BY_BASE64_START = {"/9j/": "image/jpeg", "iVBO": "image/png", "R0lG": "image/gif", "JVBE": PDF}


def normalised(part: MediaPart) -> MediaPart:
    """Unpack a data URL, and recognise inline data that came with no media type."""
    if part.url and not part.data:
        part = changed(part, **({"url": None} | parse_link(part.url)))
    if part.data and not part.media_type:
        part = changed(part, media_type=_TYPES_BY_BASE64_START.get(part.data[:4]))
    return part


def web_url(part: MediaPart) -> str | None:
    """Return the part's URL, if a provider could fetch it."""
    return part.url if part.url and part.url.startswith(("https://", "http://")) else None


def data_url(part: MediaPart) -> str | None:
    """Return the part's inline data as a URL, if its type is known."""
    return f"data:{part.media_type};base64,{part.data}" if part.data and part.media_type else None


def image_url(part: MediaPart) -> str | None:
    """Return an image as the one URL that OpenAI takes."""
    return (data_url(part) if part.media_type in IMAGE_TYPES else None) or web_url(part)


def filename(part: MediaPart) -> str:
    """Return a name for inline data: OpenAI refuses a file without one."""
    return part.filename or ("file.pdf" if part.media_type == PDF else "file.txt")


def placeholder(kind: str, part: MediaPart) -> str:
    """Return the text that stands for media which the provider cannot take."""
    details = ", ".join(filter(None, (part.filename, part.media_type, web_url(part), part.file_id)))
    return f"[{kind}: {details}]" if details else f"[{kind}]"
