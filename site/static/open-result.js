// Sends a person on from /r/ID to the result. The programs that fetch link previews run no script, and so stay.
location.replace(`/?result=${location.pathname.split("/")[2]}`);
