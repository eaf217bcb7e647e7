#!/bin/sh
# Synthetic submission: the game is a child of this script, and the computer
# always plays the leftmost open column.
game=$(cat <<'PERL'
$| = 1;
my ($rows, $cols, $who) = @ARGV;
my @grid = map { [(" ") x $cols] } 1 .. $rows;
for (1 .. $rows * $cols) {
    my @open = grep { $grid[0][$_] eq " " } 0 .. $cols - 1;
    my $col = $open[0];
    if ($who eq "h") {
        print "Na tahu je hrac\n";
        while (1) {
            print "Do jakeho sloupce chces hrat? (do 0 do ", $cols - 1, ")? ";
            defined($col = <STDIN>) or exit;
            last if $col =~ /^\s*\d+\s*$/ and grep { $_ == $col } @open;
            print "Neplatny tah.\n";
        }
    } else {
        print "Na tahu je pocitac\nPocitac hraje do sloupce cislo $col\n";
    }
    my $row = $rows - 1;
    $row-- while $grid[$row][$col] ne " ";
    $grid[$row][$col] = $who eq "h" ? "X" : "O";
    print "@$_\n" for @grid, [("-") x $cols], [0 .. $cols - 1];
    my $flat = join "|", map { join "", @$_ } @grid;
    if (grep { $flat =~ /([XO])(?:.{$_}\1){3}/ } 0, $cols - 1, $cols, $cols + 1) {
        print $who eq "h" ? "Vyhral jsi!\n" : "Prohral jsi!\n";
        exit;
    }
    $who = $who eq "h" ? "c" : "h";
}
print "Remiza!\n";
PERL
)
perl -e "$game" "$@"
exit 0
