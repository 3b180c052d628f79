# What ./play and play.cmd say while they set up, in the system's own voice.
# Shell scripts read these before there is a Python, so each is one line of plain text.

launcher-packages = I'm getting ready to host your games. This happens once, and takes a few minutes.
launcher-models = Now I'm fetching my ears and my voice.
launcher-busy = Still working. Please wait.
launcher-ready = All set.
launcher-password = Please type your password, then press Enter.
launcher-permission = I need to add a part to Windows. When it asks, press Alt and Y.
launcher-python = First I need to install Python. This takes a few minutes.
launcher-no-python = I need Python, from 3.10 to 3.14. Please install it from python.org, then start me again.
launcher-no-runtime = Microsoft's Visual C++ runtime is missing. Please install it, then start me again.
launcher-no-network = I can't download what I need. Check the internet connection, then start me again.
launcher-no-room = The disk is too full. Free two gigabytes, then start me again.
launcher-no-wheels = Some parts that I need are not made for this computer. Please try a newer one.
launcher-unwritable = I can't write to my folder. Copy it to a folder of your own, then start me there.
launcher-failed = The set-up did not work. The reason is printed in this window.
launcher-stopped = I had to stop. Let's find out why.
