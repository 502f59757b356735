"""A campaign and its pictures in one zip file, to carry to another computer."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gmdesk.campaign.state import Campaign
from gmdesk.files import disk, paths
from gmdesk.files.disk import MOST_MEGABYTES
from gmdesk.files.saves import campaigns
from gmdesk.rules.model import Refusal

MOST_PICTURE_MEGABYTES = 512  # all of them together


@dataclass(frozen=True)
class Archive:
    campaign: Campaign
    pictures: dict[str, bytes]


def write(path: Path, campaign: Campaign, campaign_file: Path) -> None:
    """Only the pictures that the campaign still uses go in."""
    data, packed, stem = campaigns.dump(campaign), io.BytesIO(), paths.file_stem(campaign.name)
    used = sorted(set(paths.ASSET.findall(data.decode())))
    files = [file for name in used if (file := paths.assets_folder(campaign_file) / name).exists()]
    with disk.about(path), zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        _check(
            sum(file.stat().st_size for file in files), MOST_PICTURE_MEGABYTES, "its pictures are"
        )
        archive.writestr(f"{stem}.json", data, zipfile.ZIP_DEFLATED)
        for file in files:
            archive.write(file, f"{stem}.assets/{file.name}")
    disk.write(path, packed.getvalue())


def _check(size: int, megabytes: int, what: str) -> None:
    if size > megabytes * 2**20:
        raise Refusal(f"{what} over the limit of {megabytes} MB")


def _unpack(archive: zipfile.ZipFile) -> tuple[bytes, dict[str, bytes]]:
    # Of a member's path only the last part is ever used, and only if it names a picture of ours.
    members = [
        (PurePosixPath(each.filename.replace("\\", "/")).name, each) for each in archive.infolist()
    ]
    texts = [each for name, each in members if name.lower().endswith(".json") and name[0] != "."]
    pictures = {name: each for name, each in members if paths.ASSET.fullmatch(name)}
    if len(texts) != 1:
        raise Refusal(f"it should hold one campaign, and holds {len(texts):,} JSON files")
    _check(texts[0].file_size, MOST_MEGABYTES, "unpacked, it is")
    _check(sum(p.file_size for p in pictures.values()), MOST_PICTURE_MEGABYTES, "its pictures are")

    def whole(member: zipfile.ZipInfo) -> bytes:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("it is packed in an unusual way; make it again as an ordinary zip")
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # whatever more it would unpack to

    return whole(texts[0]), {name: whole(each) for name, each in pictures.items()}


def read(path: Path) -> Archive:
    with path.open("rb") as file:
        try:
            with zipfile.ZipFile(file) as archive:
                text, pictures = _unpack(archive)
        except Refusal:
            raise
        except Exception as error:  # zipfile has no one error for a damaged file
            raise Refusal("this zip file is damaged, or locked with a password") from error
    return Archive(campaigns.load(text), pictures)


def keep_pictures(archive: Archive, campaign_file: Path) -> None:
    folder = paths.assets_folder(campaign_file)
    for name, data in archive.pictures.items():
        disk.write_in_folder(folder / name, data)
