"""The routes behind the review, history, statistics, lesson and daily screens."""

from fastapi import APIRouter

from rickety_kate.server.learning import daily, files, games, lessons, reviews

router = APIRouter(prefix="/api/learning")
for part in (daily, files, games, lessons, reviews):
    router.include_router(part.router)
