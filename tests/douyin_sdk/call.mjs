// Makes calls with Douyin's own SDK, one for each line of input, to the simulator on the loopback port that is given.

import { argv, stdin, stdout } from 'node:process'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'

import tea from '@alicloud/tea-typescript'

// The SDK's host and protocol are fixed, so they are changed on their way to its transport.
const send = tea.doAction
let wire
tea.doAction = async (request, runtime) => {
  request.protocol = 'http'
  request.headers.host = `127.0.0.1:${Number(argv[2])}`
  const response = await send(request, runtime)
  wire = await text(response.body)
  response.body = Readable.from([wire], { objectMode: false })
  return response
}

// Only now, so that it cannot keep the transport as it was.
const { default: sdk } = await import('@open-dy/open_api_sdk')
const client = new sdk.default({})

for await (const line of createInterface({ input: stdin })) {
  const { call, fields } = JSON.parse(line)
  const Request = sdk[`${call[0].toUpperCase()}${call.slice(1)}Request`]
  const outcome = await client[call](tea.cast(fields, new Request())).then(
    (model) => ({ parsed: model.toMap(), wire: JSON.parse(wire) }),
    (error) => ({ error: error.message }),
  )
  stdout.write(`${JSON.stringify(outcome)}\n`)
}
