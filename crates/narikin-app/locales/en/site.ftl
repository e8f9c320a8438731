# The static site. Its scripts say the first twelve themselves, so those take no variables.
site-loading = Getting Narikin ready. After this, it works without the internet too.
site-insecure = Narikin needs a secure address. Open this link with https:// at its start.
site-old = This browser is too old for Narikin, which needs iOS 16.4, Chrome 110, Firefox 115 or later. Update it, or open this link in another.
site-no-storage = Narikin keeps your games in this browser, which does not allow that here. Open this link in your usual browser, outside a private window, and let the site store data.
site-not-installed = Narikin could not be downloaded and stored. Check your connection and the free space on this device, then reload the page.
site-full = There is no room left for Narikin on this device, so your last change was not saved. All before it is safe. Free some space, then try again.
site-newer = Your data was saved by a newer Narikin than this one, and has been left as it is. Connect to the internet, close Narikin and open it again.
site-failed = Something went wrong. All that was saved is safe. Try again.
site-again = Try again
site-reminder = Your games and progress are only in this browser, which may clear them, and always does on closing a private window. Keep a backup. Adding Narikin to your home screen also helps.
site-back-up = Make a backup
site-later = Not now
site-program = Play over Wi-Fi and your own engines need the installed program:
site-program-link = download Narikin for your computer
site-program-source = build it from Narikin’s source code, as its README tells.
