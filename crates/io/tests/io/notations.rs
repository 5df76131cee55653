//! What other programs print, and the spellings of other countries.

use dungeon_io::{Format, Reader};

use crate::{read, shown};

const GRID: &str = "[[-2,3],[4,-5]]";

#[test]
fn other_notations_give_the_same_grid() {
    for text in [
        "A = [-2 3; 4 -5];\ndisp(solve(A))",
        "% B = [1 1; 1 1]\nA = int32([-2, 3;  % top\n\t4, -5]);",
        "A = [−2 3\n     4 −5]",
        "A = [-2 ...\n 3; 4 -5]",
        ">> A\nA =\n\n   -2    3\n    4   -5\n\n>> ",
        "julia> A = [-2 3; 4 -5]\n2×2 Matrix{Int64}:\n -2   3\n  4  -5",
        r"So $D = \begin{pmatrix}-2&3\\4&-5\end{pmatrix}$ needs 3.",
        r"\left[\begin{bmatrix*}[r] -2 & 3 \\[2pt] 4 & -5 \\ \end{bmatrix*}\right]",
        "\\begin{tabular}{|l|rr|}\n & 0 & 1 \\\\ \\hline\n0 & $-2$ & 3 \\\\\n1 & 4 & -5\n\\end{tabular}",
        "     [,1] [,2]\n[1,]   -2    3\n[2,]    4   -5\n> ",
        "V1 V2\n1 -2 3\n2 4 -5",
        "\"a\",\"b\"\n\"1\",-2,3\n\"2\",4,-5",
        "index,0,1\n7,-2,3\n9,4,-5",
        "   Unnamed: 0  0  1\n0           0 -2  3\n1           1  4 -5",
        "┌────┬────┐\n│ -2 ┆ 3  │\n│ 4  ┆ -5 │\n└────┴────┘",
        "object Main {\n  val d: Array[Array[Int]] = Array(Array[Int](-2, 3), Array(4, -5))\n}",
        "Vector(Seq(-2, 3), ArrayBuffer(4, -5))",
        "function f() { return Array(3) }\nlet e = new Array(2);\nf([[-2,3],[4,-5]])",
        "2\n-2 3\n4 -5",
        "1\n2\n-2 3 4 -5",
        "Input\n[[-2,3],[4,-5]]\nStdout\ndp = [[1,2],[3]] :( [\nOutput\n9",
        "Runtime Error\r\nStdout:\r\n[[1]]\r\nLast Executed Input\r\n[[-2,3],[4,-5]]",
    ] {
        assert_eq!(shown(read(text)), GRID, "{text}");
    }
}

#[test]
fn other_texts_are_read_without_a_doubt() {
    for (text, expected) in [
        ("[1] -2 3", "[[-2,3]]"),
        ("d = [-2; 3]", "[[-2],[3]]"),
        ("A = [1 2; 0 5];\nB = [0; 1; 2];", "[[1,2],[0,5]] [[0],[1],[2]]"),
        ("\"-1,200\",300\n4,\"5,000,000\"", "[[-1200,300],[4,5000000]]"),
        ("-1.200,00;3,00E+02", "[[-1200,300]]"),
        ("-1 200;300\n4;5\u{202f}000", "[[-1200,300],[4,5000]]"),
        ("-1’200.00\t300.00", "[[-1200,300]]"),
        ("[[-1,200],[3,400]]", "[[-1,200],[3,400]]"),
        ("1,2,3\n4,5,6", "[[1,2,3],[4,5,6]]"),
        ("a,b\n1,2\n5,100", "[[1,2],[5,100]]"),
        (";;\n-2;3\n;;", "[[-2,3]]"),
        ("2\n1 1\n5\n\n# next\n1 2\n6 7", "[[5]] [[6,7]]"),
        ("Stdout\n[[2]]\nLast Executed Input\n[[3]]", "[[3]]"),
        ("+1\n1\n1\n5", "[[1],[1],[1],[5]]"),
        ("Input\n[[1]]\nStdout\n[[2]]\nOutput\n1\nInput\n[[3]]", "[[1]] [[3]]"),
    ] {
        assert_eq!(shown(read(text)), expected, "{text}");
    }
}

#[test]
fn what_only_looks_like_a_notation_is_refused() {
    for (text, expected) in [
        ("A = [5 6; 7", "cut off"),
        (r"\begin{bmatrix} a & b \\ 5 & 6 \end{bmatrix}", "`a` is not a number"),
        ("[1 2; 3]", "row 1 has a length of 1"),
        ("[1; 2; 3;; 4; 5; 6]", "`;;`"),
        ("[[1;2;3];[4;5;6]]", "mixed"),
        ("let row = [-1; 3];", "repeated"),
        ("A = [5 6; 7 8]\nans =\n9", "more than one way"),
        ("1.0e+03 *\n1.0000 2.0000 3.0000", "`*`"),
        ("1.250\t2.000", "`1.250` is not a whole number"),
        ("3\n5 6 7\n8 9 1", "row 1 has a length of 3"),
    ] {
        let result = shown(read(text));
        assert!(result.starts_with("error") && result.contains(expected), "{text}: {result}");
    }
}

#[test]
fn an_archive_is_named() {
    let npz = [&b"PK\x03\x04"[..], &[0; 26], b"arr_0.npy"].concat();
    assert!(shown(read(npz)).contains(".npz archive"));
    assert!(shown(read(b"\x1f\x8b\x08\0")).contains("gzip (.gz)"));
}

#[test]
fn choosing_brackets_reads_matrices_and_what_a_pane_printed() {
    let brackets = |text: &str| shown(Reader::new().format(Format::Brackets).read(text.as_bytes()));
    assert_eq!(brackets("A = [-2 3; 4 -5]\nans =\n3"), GRID);
    assert_eq!(brackets("[[1]]\nStdout\n[[2]]"), "[[1]] [[2]]");
}

#[test]
fn spellings_are_exact() {
    for (word, expected) in [
        ("+3", "[[3]]"),
        ("−12", "[[-12]]"),
        ("-2.", "[[-2]]"),
        ("1.25E2", "[[125]]"),
        ("1200e-2", "[[12]]"),
        ("0e99999999999999999999", "[[0]]"),
        ("-2147483648", "[[-2147483648]]"),
        ("2147483648", "out of range"),
        ("1e99999999999999999999", "out of range"),
        ("1.00000000000000000000001", "not a whole number"),
        ("5e-3", "not a whole number"),
        ("1e", "not a number"),
        ("-", "not a number"),
        ("--1", "not a number"),
        ("1-2", "not a number"),
    ] {
        let result = shown(read(format!("[[{word}]]")));
        assert!(result.contains(expected), "{word}: {result}");
    }
}
