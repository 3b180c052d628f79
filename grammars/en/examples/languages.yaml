# Talk about a language, which is no request for it.
sentences:
  talk: [i have a french test on monday, my grandma is spanish, we learn italian at school,
    did you do your english homework, it's a german game]
