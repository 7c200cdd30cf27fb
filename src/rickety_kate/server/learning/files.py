"""Downloads and uploads: one game's record, or the whole history."""

from datetime import date

from fastapi import APIRouter, Request, Response

from rickety_kate.app.history_files import MAX_EXPORT_BYTES, export_history, import_history, upload_record
from rickety_kate.formats.record import MAX_RECORD_BYTES
from rickety_kate.server.learning.dependencies import MyHistory, limited, read_body

router = APIRouter()


def _download(text: str, name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}"', "Cache-Control": "no-store"}
    return Response(text, media_type=media_type, headers=headers)


@router.get("/games/{game}/record")
async def download_record(history: MyHistory, game: str) -> Response:
    entry, text = await history.text(game)
    return _download(text, f"rickety-kate-{entry.id}.txt", "text/plain")


@router.post("/records", dependencies=[limited("imports")])
async def upload(history: MyHistory, request: Request) -> dict[str, str]:
    too_large = f"That file is too large for a game record: the limit is {MAX_RECORD_BYTES // 1024} KB."
    entry = await upload_record(history, await read_body(request, MAX_RECORD_BYTES, too_large))
    return {"id": entry.id}


@router.get("/export", dependencies=[limited("exports")])
async def export(history: MyHistory) -> Response:
    return _download(await export_history(history), f"rickety-kate-{date.today()}.json", "application/json")


@router.post("/import", dependencies=[limited("imports")])
async def bring_in(history: MyHistory, request: Request) -> dict[str, int]:
    too_large = f"That file is too large to import in one piece: the limit is {MAX_EXPORT_BYTES // 10**6} MB."
    return await import_history(history, await read_body(request, MAX_EXPORT_BYTES, too_large))
