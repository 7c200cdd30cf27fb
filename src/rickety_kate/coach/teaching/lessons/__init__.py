"""A short playable lesson for each of the four tips, and one for shooting the moon."""

from rickety_kate.coach.teaching.lessons.leading import LOW_CARDS, SPADES
from rickety_kate.coach.teaching.lessons.moons import SHOOTING, STOPPING
from rickety_kate.coach.teaching.lessons.passing import PASSING
from rickety_kate.coach.teaching.lessons.step import Lesson, Marking, Step

__all__ = ["LESSONS", "Lesson", "Marking", "Step"]

LESSONS = {lesson.id: lesson for lesson in (PASSING, STOPPING, SPADES, LOW_CARDS, SHOOTING)}
