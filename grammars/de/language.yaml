# The fields are explained in the default language's file.
language:
  name: Deutsch
  locale: de
  asked-for: ["[auf] {language}", "(sprich|rede|red) [bitte] [auf] {language}",
              "[auf] {language} (sprechen|reden|bitte)", "wieder [auf] {language}"]
  misheard-as: [deutsche, doitch, doytch, doich, deutch]
  letters: {ä: ae, ö: oe, ü: ue}
  respelt-in-names: {sh: sch}

models:
  whisper: de
  vosk-url: https://alphacephei.com/vosk/models/vosk-model-small-de-0.15.zip
  piper-voice: de_DE-thorsten-medium
  piper-revision: 787e2bde51f316fdd6727dbe37b765f37c766413
  sentence-model: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
  sentence-model-revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
  sentence-model-format: multilingual
