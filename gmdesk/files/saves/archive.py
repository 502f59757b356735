"""A campaign and its pictures in one zip file, to carry to another computer."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from gmdesk.campaign.state import Campaign
from gmdesk.files import disk, paths
from gmdesk.files.disk import MOST_MEGABYTES
from gmdesk.files.saves import campaigns, picture_files
from gmdesk.rules.model import Refusal

MOST_PICTURE_MEGABYTES = 512  # all of them together


@dataclass(frozen=True)
class Archive:
    """What a zip file holds: a campaign, and its pictures by name."""

    campaign: Campaign
    pictures: dict[str, bytes]


def write(path: Path, campaign: Campaign, campaign_file: Path) -> str:
    """Zip a campaign with the pictures that it still uses, and say which it lacks, if any."""
    data = campaigns.dump(campaign)
    packed = io.BytesIO()
    stem = paths.file_stem(campaign.name)
    used = sorted(picture_files.named_in(data))
    files = [file for name in used if (file := picture_files.find(campaign_file, name))]
    with disk.about(path), zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
        _check_size(
            sum(file.stat().st_size for file in files), MOST_PICTURE_MEGABYTES, "its pictures are"
        )
        archive.writestr(f"{stem}.json", data, zipfile.ZIP_DEFLATED)
        for file in files:
            archive.write(file, f"{stem}.assets/{file.name}")
    disk.write(path, packed.getvalue())
    return picture_files.missing(campaign_file, campaign, used)


def _check_size(size: int, megabytes: int, what: str) -> None:
    if size > megabytes * 2**20:
        raise Refusal(f"{what} over the limit of {megabytes} MB")


def _unpack(archive: zipfile.ZipFile) -> tuple[bytes, dict[str, bytes]]:
    """The campaign's JSON and the pictures in a zip file, within the limits of size."""
    # Of a member's path only the last part is ever used, and only if it names a picture of ours.
    members = [
        (PurePosixPath(member.filename.replace("\\", "/")).name, member)
        for member in archive.infolist()
    ]
    texts = [
        member for name, member in members if name.lower().endswith(".json") and name[0] != "."
    ]
    pictures = {name: member for name, member in members if paths.ASSET.fullmatch(name)}
    if len(texts) != 1:
        raise Refusal(f"it should hold one campaign, and holds {len(texts):,} JSON files")
    _check_size(texts[0].file_size, MOST_MEGABYTES, "unpacked, it is")
    _check_size(
        sum(member.file_size for member in pictures.values()),
        MOST_PICTURE_MEGABYTES,
        "its pictures are",
    )

    def unpacked(member: zipfile.ZipInfo) -> bytes:
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refusal("it is packed in an unusual way; make it again as an ordinary zip")
        with archive.open(member) as file:
            return file.read(member.file_size + 1)  # and no more, whatever it really holds

    return unpacked(texts[0]), {name: unpacked(member) for name, member in pictures.items()}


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
    """Store an archive's pictures beside the file in which its campaign is saved."""
    folder = paths.assets_folder(campaign_file)
    for name, data in archive.pictures.items():
        disk.write_in_folder(folder / name, data)
