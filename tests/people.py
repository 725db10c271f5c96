"""People as the tests name them."""

from game.people.person import Person
from game.storage.guest_book import Page
from game.storage.tour_progress import ProgressStore


def page(name, face=0, last_played=0, *figures, **more):
    return Page(Person("", name, face), last_played, *figures, **more)


def add_traveller(name, face, tour=""):
    with ProgressStore().changing() as progress:
        progress.traveller(Person("", name, face)).tour = tour
