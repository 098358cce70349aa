id: translate-text
kind: workshop
title: Design a tool that translates text
prompt: |
  Write the definition of a tool that translates a piece of text into another language.
  A translation needs the text and a target language. The user may also give the source language and a formality (formal or informal).
tools:
  - does: translates text into another language
    verbs: [translate, convert, render]
    things: [text, translation, sentence, phrase, message]
    requests:
      - How do you say good morning in Polish?
      - Translate this email into German, formally.
      - Put this paragraph into English for me.
    returns: [translated text, translation, source language, character count]
    parameters:
      - { role: text, words: [text, content, passage], type: string, required: true }
      - { role: target, words: [target language, to, into], type: string, required: true }
      - {
          role: source,
          words: [source language, from, original language],
          type: string,
          required: false,
        }
      - { role: formality, words: [formality, tone, register], type: enum, required: false }
neighbours:
  - name: detect_language
    does: identifies which language a text is written in
    verbs: [detect, identify, recognise]
    requests: ["What language is this?"]
  - name: check_grammar
    does: corrects spelling and grammar
    verbs: [check, correct, proofread]
    requests: [Fix the mistakes in my essay., "Is this sentence correct?"]
solution: |
  {
    "name": "translate_text",
    "description": "Translates a piece of text into another language. Returns the translated text and the source language. Use it when the user wants a phrase or message put into a different language. Do not use it to correct spelling or grammar; use check_grammar instead.",
    "parameters": {
      "type": "object",
      "properties": {
        "text": { "type": "string", "description": "The passage to translate, exactly as the user wrote it." },
        "target_language": { "type": "string", "description": "Language to translate into, as an ISO 639-1 code such as de." },
        "source_language": { "type": "string", "description": "Language of the original, as an ISO 639-1 code. Detected if omitted." },
        "formality": { "type": "string", "enum": ["formal", "informal"], "description": "How polite the translation should sound." }
      },
      "required": ["text", "target_language"]
    }
  }
