### Each game in a breath, for somebody who is choosing.

ravens-about = Bei Raben schubsen versteckt ihr Raben auf einer Burgmauer und sucht die der anderen. Ein Spiel voller Geheimnisse, für zwei.
jungle-about = Im Dschungel lauft ihr um die Wette zu einem alten Tempel. Hört auf eure Farben, und schnappt die frechen Affen!
antarctic-about = In der Antarktis helft ihr einem Pinguin übers Eis. Das ist ein Merkspiel, also gut zuhören!
ravine-about = An der Schlucht geht ihr über eine Wackelbrücke und repariert ihre Bretter. Ihr würfelt nur, also kann jeder gewinnen.
volcanoes-about = Bei den Vulkanen schießt ihr Wassertropfen mit einem Katapult. Wer den Krater trifft, saust nach vorne!
great-adventure-about = Das große Abenteuer ist eine lange Reise durch vier Spiele. Packt Proviant ein, es ist unser längstes!
