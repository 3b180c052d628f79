# What differs between languages beyond lines and phrases.
language:
  name: English  # in the language itself
  default: true  # spoken where no other is asked for
  locale: en  # Unicode's, for numbers, plurals and lists, and to find the system's voice
  # How any language is asked for in this one. These also ask for this one in any other.
  asked-for: ["[in] {language}", "(speak|talk) [in] {language}", "(switch|change|back) to {language}"]
  misheard-as: []  # how its name may be written when it is heard in another language
  letters: {}  # accented letters of its own, each with how it is typed without the accent
  respelt-in-names: {}  # letters that its voice misreads in foreign names, each with what it reads rightly

models:
  whisper: en  # the name of Whisper's token for the language
  vosk-url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
  piper-voice: en_US-ljspeech-medium
  piper-revision: 787e2bde51f316fdd6727dbe37b765f37c766413  # of rhasspy/piper-voices
  # Piper garbles the start of a few words on their own, so these phonemes come first and are cut.
  piper-run-up: "ɪt wʌz ðˈɪs: "
  # A BERT sentence embedder on Hugging Face. The format `onnx` takes onnx/model_quantized.onnx and
  # vocab.txt. `multilingual` takes model.safetensors and a SentencePiece tokenizer.json, and needs
  # the sentence-graph.onnx that `python -m fitting.sentence_graph CODE` writes beside this file.
  sentence-model: Xenova/all-MiniLM-L6-v2
  sentence-model-revision: 751bff37182d3f1213fa05d7196b954e230abad9
  sentence-model-format: onnx
