"""A device's network: a TCP proxy on loopback that a test can cut, and that can demand mutual TLS."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Cable:
    def __init__(self, broker_url, tls=None):
        self.broker, self.tls = urlsplit(broker_url), tls
        self.is_cut, self.ends = False, set()

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        self.server = self.loop.run_until_complete(
            asyncio.start_server(self._join, "127.0.0.1", 0, ssl=self.tls)
        )
        self.url = f"{'mqtts' if self.tls else 'mqtt'}://127.0.0.1:{self.server.sockets[0].getsockname()[1]}"
        self.thread = threading.Thread(target=self.loop.run_forever)
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.loop.call_soon_threadsafe(self.server.close)
        self.cut()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()

    def cut(self):
        """Drops every connection with no goodbye, and each new one until mended."""
        asyncio.run_coroutine_threadsafe(self._cut(), self.loop).result(timeout=30)

    def mend(self):
        self.is_cut = False

    async def _cut(self):
        self.is_cut = True
        for end in self.ends:
            end.transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _join(self, from_device, to_device):
        from_broker, to_broker = await asyncio.open_connection(self.broker.hostname, self.broker.port)
        self.ends |= {to_device, to_broker}
        await asyncio.gather(self._carry(from_device, to_broker), self._carry(from_broker, to_device))
        self.ends -= {to_device, to_broker}

    async def _carry(self, source, sink):
        with suppress(OSError):
            while not self.is_cut and (chunk := await source.read(65536)):
                sink.write(chunk)
        sink.transport.abort()
