# Requests for a language, and talk about one, which is none.
sentences:
  talk: [i have a french test on monday, my grandma is spanish, we learn italian at school,
    did you do your english homework, it's a german game]
  language-de: [
    can we play in german, let's carry on in german, talk german from now on, we'd like to play this game in german,
    please switch over to german, could you do it in german]
  language-en: [
    can we play in english, let's carry on in english, talk english from now on,
    we'd like to play this game in english, please switch over to english, could you do it in english]
