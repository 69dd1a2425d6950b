from assistant_hotel.domain.conversation import Answer
from assistant_hotel.pack import Texts
from bot.views.blocks import Block


def blocks(texts: Texts, result: Answer) -> list[Block]:
    return []
