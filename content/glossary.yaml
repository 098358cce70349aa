- id: tool
  term: Tool
  lesson: tool-call-cycle
  meaning: A function in your program that a model may ask to have run. The model knows it only by its definition.
- id: tool-definition
  term: Tool definition
  lesson: anatomy
  meaning: The name, description and parameter schema that you send to a model so that it can ask for a tool. Also called a function schema.
- id: tool-call
  term: Tool call
  lesson: tool-call-cycle
  meaning: A model's structured request to run a tool. It holds the tool's name, the arguments and, with most providers, an id.
- id: tool-result
  term: Tool result
  lesson: tool-call-cycle
  meaning: The message in which your program tells the model what a call produced, or how it failed.
- id: call-id
  term: Call id
  lesson: tool-call-cycle
  meaning: A label on a tool call that its result repeats, so that the model can pair results with calls.
- id: executor
  term: Executor
  lesson: tool-call-cycle
  meaning: The part of your program that receives a tool call, checks it, runs the real function and sends back the result.
- id: provider
  term: Provider
  lesson: tool-call-cycle
  meaning: A company or server that offers a model through an API, such as OpenAI, Anthropic, Google or a local Ollama.
- id: argument
  term: Argument
  lesson: tool-call-cycle
  meaning: The value that one call gives to a parameter, such as `"Oslo"` for `city`.
- id: parameter
  term: Parameter
  lesson: anatomy
  meaning: A named input that a tool declares. Each is one entry under `properties` in its schema.
- id: json-schema
  term: JSON Schema
  lesson: anatomy
  meaning: A standard for describing, in JSON, which JSON values are allowed. Tool definitions use it for their parameters.
- id: required
  term: Required
  lesson: anatomy
  meaning: The list of parameters that every call must include. It stands next to `properties`, and whatever it leaves out is optional.
- id: enum
  term: Enum
  lesson: anatomy
  meaning: The JSON Schema keyword that lists every value a parameter may take.
- id: validation
  term: Validation
  lesson: anatomy
  meaning: Checking a call's arguments against the schema before acting on them. It catches the wrong shape, never the wrong meaning.
- id: strict-mode
  term: Strict mode
  lesson: anatomy
  meaning: A provider's option that constrains the model's output to fit the schema. In return, the provider accepts only part of JSON Schema.
- id: snake-case
  term: Snake case
  lesson: anatomy
  meaning: Lower-case words joined by underscores, as in `get_current_weather`. It is a convention for tool names, not a rule of any provider.
- id: bounds
  term: Bounds
  lesson: parameters
  meaning: Limits on a value, set with `minimum` and `maximum` for numbers, `minLength` and `maxLength` for strings, and `minItems` and `maxItems` for arrays.
- id: default
  term: Default
  lesson: parameters
  meaning: The value that applies when a call leaves a parameter out. The `default` keyword only announces it; your executor has to apply it.
- id: format
  term: Format
  lesson: parameters
  meaning: A keyword that names a kind of string, such as `date` or `email`. Outside strict modes it is a hint, and many validators skip it unless told otherwise.
- id: nullable
  term: Nullable
  lesson: parameters
  meaning: Allowed to be `null`, as in `["string", "null"]`. It is how a value stays optional where every parameter has to be required.
- id: tool-selection
  term: Tool selection
  lesson: descriptions
  meaning: The model's decision about which tool to call for a request, or to call none.
- id: colleague-test
  term: Colleague test
  lesson: descriptions
  meaning: Showing only the definitions to someone new to the code, and checking that they pick the intended tool for nine requests in ten.
- id: silent-misuse
  term: Silent misuse
  lesson: quality
  meaning: A call that passes validation and runs without an error, yet does not do what the user asked.
- id: rubric
  term: Rubric
  lesson: calendar-workshop
  meaning: The list of lines against which a workshop answer is checked. The answer passes when no line fails.
- id: envelope
  term: Envelope
  lesson: providers
  meaning: The fields that a provider wants around a tool's name, description and schema, such as `function` or `input_schema`.
- id: dialect
  term: Dialect
  lesson: providers
  meaning: The part of JSON Schema that one provider accepts, in one mode.
- id: gateway
  term: Gateway
  lesson: providers
  meaning: A library or server, such as LiteLLM, that takes requests in one provider's form and passes them on in another's.
- id: mcp
  term: MCP
  lesson: providers
  meaning: The Model Context Protocol, by which a server offers tools to any client. The client then passes them on to a provider.
- id: registry
  term: Registry
  lesson: registry
  meaning: The table in an executor that maps each tool's name to its function. Nothing outside it can be run.
- id: parallel-calls
  term: Parallel calls
  lesson: registry
  meaning: Several tool calls in one reply. Each needs its own result.
- id: variant
  term: Variant
  lesson: description-lab
  meaning: One wording of a tool's description, which an experiment compares with others on the same requests.
- id: selection-accuracy
  term: Selection accuracy
  lesson: description-lab
  meaning: The share of a model's choices in which it picked the expected tool, or rightly picked none. It says nothing about the arguments.
- id: confidence-interval
  term: Confidence interval
  lesson: description-lab
  meaning: The range of true values that could plausibly have produced a measured score. The lab uses Wilson's 95% interval, which narrows as requests are added.
- id: token
  term: Token
  lesson: tool-sets
  meaning: The unit in which a model reads text and a provider bills for it. In English it averages about four characters.
- id: prompt-caching
  term: Prompt caching
  lesson: tool-sets
  meaning: A provider's reuse of the start of a recent request, such as the tool definitions, at a lower price. It works only while that part stays exactly the same.
- id: tool-search
  term: Tool search
  lesson: tool-sets
  meaning: A provider's feature that keeps some definitions from the model until it searches for them, so that a large set costs fewer tokens.
- id: overlap
  term: Overlap
  lesson: tool-sets
  meaning: Two tools overlap when the same request fits both of their descriptions.
