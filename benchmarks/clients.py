"""Players that play over HTTP as the pages' scripts do, cheaply enough not to slow the server."""

import asyncio
import re
import zlib
from collections.abc import AsyncIterator, Callable
from random import Random
from urllib.parse import urlencode

from webgame.content.dictionary import load_dictionary

_FIELDS = re.compile(r'name="(csrf_token|game|step)" value="([^"]*)"')


class Client:
    """One browser: a connection that stays open, a cookie, and the last form that it was sent."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.cookie = ""
        self.fields: dict[str, str] = {}
        self.page = ""
        self.wire_bytes = 0  # of the last reply, headers included

    async def connect(self) -> "Client":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    def close(self) -> None:
        self._writer.close()

    async def get(self, path: str) -> None:
        await self._exchange(f"GET {path} HTTP/1.1\r\n", "")

    async def move(self, path: str, move: str, **typed: str) -> None:
        body = urlencode({**self.fields, "move": move, **typed})
        kind = "Content-Type: application/x-www-form-urlencoded"
        head = f"POST {path} HTTP/1.1\r\nX-Fragment: 1\r\n{kind}\r\nContent-Length: {len(body)}\r\n"
        await self._exchange(head, body)
        if not re.search('id="message"[^>]*data-code="(info)?"', self.page):
            raise RuntimeError(f"the move {move} {typed} on {path} was refused")

    async def _exchange(self, head: str, body: str) -> None:
        common = f"Host: 127.0.0.1\r\nAccept-Encoding: gzip\r\nCookie: {self.cookie}\r\n\r\n"
        self._writer.write((head + common + body).encode())
        headers = (await self._reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"Content-Length: (\d+)", headers)
        if not (length and headers.startswith("HTTP/1.1 200")):
            raise RuntimeError(f"{head.splitlines()[0]} gave {headers.splitlines()[0]}")
        content = await self._reader.readexactly(int(length[1]))
        self.wire_bytes = len(headers) + len(content)
        if cookie := re.search("Set-Cookie: ([^;]+)", headers):
            self.cookie = cookie[1]
        zipped = "Content-Encoding: gzip" in headers
        self.page = (zlib.decompress(content, 31) if zipped else content).decode(errors="replace")
        self.fields |= dict(_FIELDS.findall(self.page))

    @property
    def position(self) -> tuple[str, list[str]]:
        """How far the game has got, as the page shows it."""
        return self.fields["game"], re.findall('(?:data-word|name="step" value)="(.*?)"', self.page)

    @property
    def playing(self) -> bool:
        return 'data-phase="playing"' in self.page


# Each of these plays for ever, and yields after every stored move.


async def play_vowels(client: Client) -> AsyncIterator[None]:
    await client.get("/vowels")
    yield await client.move("/vowels", "start")
    while True:
        yield await client.move("/vowels", "show")
        yield await client.move("/vowels", "next")


async def play_jotto(client: Client) -> AsyncIterator[None]:
    words, rng = list(load_dictionary().secrets("easy")), Random()
    await client.get("/jotto")
    while True:
        yield await client.move("/jotto", "start")
        guesses = rng.sample(words, 16)
        while client.playing:
            yield await client.move("/jotto", "guess", guess=guesses.pop())


async def play_anagrams(client: Client) -> AsyncIterator[None]:
    dictionary = load_dictionary()
    await client.get("/anagrams")
    while True:
        yield await client.move("/anagrams", "start")
        rack = "".join(re.findall('data-letter="(.)"', client.page))
        for word in filter(dictionary.is_common, dictionary.words_within(rack)):
            yield await client.move("/anagrams", "word", word=word)
        if client.playing:
            yield await client.move("/anagrams", "solve")


Player = Callable[[Client], AsyncIterator[None]]
PLAYERS: dict[str, Player] = {"vowels": play_vowels, "jotto": play_jotto, "anagrams": play_anagrams}


def reader_of(path: str, player: Player | None = None) -> Player:
    """A client that asks for one page again and again, after a few moves if it is a game's."""

    async def read(client: Client) -> AsyncIterator[None]:
        if player:
            moves = player(client)
            for _ in range(6):
                await anext(moves)
        while True:
            yield await client.get(path)

    return read
