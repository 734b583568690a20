pytest_plugins = [
    "harness.emulator",
    "harness.wechat",
    "harness.stack",
    "harness.api",
    "harness.devices",
    "harness.sockets",
    "harness.venue",
]
