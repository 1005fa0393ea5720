"""A SOCKS5 and HTTP proxy on loopback. Whatever a client asks for, it leads to one port."""

import asyncio
import base64
from contextlib import suppress
from urllib.parse import quote

USER, PASSWORD = "owner", "s3cr@t/word"


class Proxy:
    def __init__(self, port):
        self._port = port
        self._writers = []
        #: While it is down, it hangs up on everyone.
        self.is_up = True
        #: A status and a body that answer in the server's place, as a blocking provider's page does.
        self.page = None
        self.asked_for, self.carried = [], b""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        return self

    async def __aexit__(self, *error):
        self._server.close()
        self.go_down()
        await self._server.wait_closed()

    def url(self, scheme="socks5", password=PASSWORD):
        port = self._server.sockets[0].getsockname()[1]
        return f"{scheme}://{USER}:{quote(password, safe='')}@127.0.0.1:{port}"

    def go_down(self):
        self.is_up = False
        for writer in self._writers:
            writer.close()

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        with suppress(EOFError, ConnectionError):
            greet = self._greet_socks if await reader.readexactly(1) == b"\x05" else self._greet_http
            if not self.is_up:
                self.asked_for.append(None)
            elif await greet(reader, writer):
                await (self._show_page if self.page else self._carry)(reader, writer)
        writer.close()

    async def _greet_socks(self, reader, writer):
        async def field():
            return await reader.readexactly((await reader.readexactly(1))[0])

        await field()
        writer.write(b"\x05\x02")
        await reader.readexactly(1)
        if (await field(), await field()) != (USER.encode(), PASSWORD.encode()):
            writer.write(b"\x01\x01")
            return False
        writer.write(b"\x01\x00")
        is_name = (await reader.readexactly(4))[3] == 3
        self.asked_for.append((await field()).decode() if is_name else await reader.readexactly(4))
        await reader.readexactly(2)
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return True

    async def _greet_http(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if base64.b64encode(f"{USER}:{PASSWORD}".encode()) not in head:
            writer.write(b"HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")
            return False
        self.asked_for.append(head.split()[1].decode().rpartition(":")[0])
        writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
        return True

    async def _show_page(self, reader, writer):
        status, body = self.page
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 %d No\r\nConnection: close\r\n\r\n%s" % (status, body))

    async def _carry(self, reader, writer):
        async def pipe(source, sink):
            with suppress(ConnectionError):
                while chunk := await source.read(2**16):
                    self.carried += chunk[:200]
                    sink.write(chunk)
            sink.close()

        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._writers.append(far_writer)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))
