# For `forecue run --config`. docs/models.md explains each key.
version: 1
models:
  on-device:
    model: direct/qwen3-4b
    api_base: http://127.0.0.1:8000/v1
    tool_mode: json
    max_tokens: 256
    price: {input: 0, output: 0}
    options: {temperature: 0}
  remote:
    model: anthropic/claude-sonnet-5
