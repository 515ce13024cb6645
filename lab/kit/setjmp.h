// Programs that list every header include this one. The library's own refuses to be included.
