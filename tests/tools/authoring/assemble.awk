# Prints game.c as a reader of docs/tutorial.md has it after `steps` listings.
# A definition replaces the one of its name; a new one goes above the next known one in its listing.

function name_of(text) {
    sub(/^\/\*[^\n]*\n/, "", text)
    if (text ~ /^(static|GAME)/)
        sub(/[({].*/, "", text)
    return text
}

function merge(    i, at, next_at) {
    next_at = count + 1
    for (i = parts; i >= 1; i--) {
        for (at = 1; at <= count && name_of(file[at]) != name_of(part[i]); at++)
            continue
        if (at > count) {
            for (at = ++count; at > next_at; at--)
                file[at] = file[at - 1]
        }
        file[at] = part[i]
        next_at = at
    }
}

/^```c$/ && steps-- > 0 { inside = 1; parts = 1; part[1] = ""; next }
inside && /^```$/ { inside = 0; merge() }
inside && /^$/ { part[++parts] = ""; next }
inside { part[parts] = part[parts] $0 "\n" }
END { for (i = 1; i <= count; i++) print file[i] }
