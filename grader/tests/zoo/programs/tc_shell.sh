#!/bin/sh
# Synthetic submission: plain POSIX shell, which reads its input a byte at a time.
size=$1
turn=$2
marks=" "
seed=$$

roll() { seed=$(((seed * 1103515245 + 12345) % 2147483648)); rolled=$((seed / 65536 % $1)); }
taken() { case $marks in *" $1 "*) return 0 ;; esac; return 1; }

show() {
    row="" numbers="" i=1
    while [ "$i" -le "$size" ]; do
        if taken "$i"; then row="$row X "; else row="$row _ "; fi
        if [ "$i" -lt 10 ]; then numbers="$numbers $i "; else numbers="$numbers$i "; fi
        i=$((i + 1))
    done
    printf '%s\n%s\n\n' "$row" "$numbers"
}

valid() {
    case $1 in [1-9] | [1-9][0-9] | [1-9][0-9][0-9]) ;; *) return 1 ;; esac
    [ "$1" -le "$size" ] && ! taken "$1"
}

if [ "$turn" = 0 ]; then
    roll 2
    if [ "$rolled" = 0 ]; then turn=h; else turn=c; fi
fi
show
while :; do
    if [ "$turn" = h ]; then
        printf 'Na tahu: hrac\nZadaj tah: '
        read -r move || exit 0
        valid "$move" || { echo "Neplatny tah."; continue; }
        result="Vyhral si!" turn=c
    else
        move=0
        until valid "$move"; do roll "$size"; move=$((rolled + 1)); done
        printf 'Na tahu: pocitac\nZahral poziciu: %s\n' "$move"
        result="Prehral si!" turn=h
    fi
    marks="$marks$move "
    show
    case $row in *"X  X  X"*) echo "$result"; exit 0 ;; esac
done
