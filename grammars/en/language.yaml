# What differs between languages beyond lines and phrases.
language:
  default: true  # spoken where no other is asked for
  whisper: en  # the name of Whisper's token for the language
  vosk-url: https://alphacephei.com/vosk/models/vosk-model-small-en-us-0.15.zip
  piper-voice: en_US-ljspeech-medium
  # Piper garbles the start of a few words on their own, so these phonemes come first and are cut.
  piper-run-up: "ɪt wʌz ðˈɪs: "
  # A BERT sentence embedder on Hugging Face, with onnx/model_quantized.onnx and vocab.txt.
  sentence-model: Xenova/all-MiniLM-L6-v2
  sentence-model-revision: 751bff37182d3f1213fa05d7196b954e230abad9
