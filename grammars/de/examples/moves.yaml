# Sentences as families put them, for the sentence model.
sentences:
  ravens-turn/go: &ravens-turn-go [würfel für mich, wirf den Würfel, ich möchte jetzt würfeln, auf geht's,
    mach du das für mich, los geht's, komm schon eine große Zahl, ich bin so weit]
  ravine-turn/go: *ravens-turn-go
  ravine-again/go: *ravens-turn-go
  jungle-turn/go: &jungle-turn-go [schüttel die Würfel, einmal kräftig schütteln, auf geht's,
    ich möchte jetzt schütteln, mach du das für mich]
  jungle-calm-turn/go: *jungle-turn-go
  jungle-turn/swap: &jungle-turn-swap [ich will andere Farben, kann ich meine Karten wechseln]
  jungle-calm-turn/swap: *jungle-turn-swap
  ravens-choose/hide: [ich will einen Vogel verstecken, ich nehme mir einen Raben, einen neuen Raben für mich]
  ravens-choose/knock: [ich werfe einen runter, ich ziehe eine Stange weg, schubs seinen Raben]
  antarctic-dare/stay: [ich höre lieber auf, das genügt mir, ich gehe auf Nummer sicher, lieber nicht]
  antarctic-dare/dare: [ich gehe das Risiko ein, ich weiß wo die nächste ist, ich drehe noch eine um, ich trau mich]
  volcanoes-practise/practise: &volcanoes-practise-practise [erst mal ausprobieren, gute Idee,
    einen Probeschuss bitte, von mir aus]
  volcanoes-practise-more/practise: *volcanoes-practise-practise
  volcanoes-practise/play: &volcanoes-practise-play [fangen wir gleich an, das brauche ich nicht,
    wir kennen das schon, natürlich nicht]
  volcanoes-practise-more/play: *volcanoes-practise-play
  volcanoes-turn/go: [schieß los, spann das Katapult, es kann losgehen]
