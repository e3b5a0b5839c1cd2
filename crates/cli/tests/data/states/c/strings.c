// Input: (a(b))c
#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    char line[10] = "", open[4] = {0}, letters[6] = ""; // +line=ITEMS(line,10) +open=ITEMS(open,4) +letters=ITEMS(letters,6)
    unsigned depth = 0; // +depth
    double share = 0.125; // +share
    fgets(line, 8, stdin);
    for (char *at = line; *at; at++) { // +at=ITEMS(at,line+10-at)
        if (*at == '(') {
            open[depth++] = *at;
        } else if (*at == ')') {
            open[--depth] = 0;
        } else {
            *at = toupper(*at);
            strncat(letters, at, 1);
            share += 0.25;
        }
    }
    sprintf(line, "%d!", (int)strlen(letters));
    puts(line);
}
