// Sends a person on from an address for sharing to the game. The programs that fetch link previews run no script, and so stay.
location.replace(document.querySelector("a.play").href);
