"""Rewrite the JSON Schema in the docs from the models."""

import json

from gmdesk.files.paths import MANUAL
from gmdesk.files.saves import campaigns

if __name__ == "__main__":
    text = json.dumps(campaigns.schema(), indent=1, ensure_ascii=False)
    (MANUAL / "campaign.schema.json").write_text(f"{text}\n", encoding="utf-8")
