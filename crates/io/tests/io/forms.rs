use dungeon_io::{Format, Reader};

use crate::{read, shown};

const GRID: &str = "[[-2,3],[4,-5]]";

#[test]
fn bracketed_forms_give_the_same_grid() {
    for text in [
        "((-2, 3), (4, -5))",
        "[[np.int64(-2), np.uint8(3)], [np.float64(4.0), np.int32(-5)]]",
        "- [[-2,3],[4,-5]]",
        "print(solve(np.array([[-2,3],[4,-5]])) - 1)",
        "[(-2, 3), (4, -5),]",
        "array([[-2.,  3.],\n       [ 4., -5.]], dtype=float32)",
        "let d: [[i32; 2]; 2] = [[-2, 3], [4, -5]];",
        "let d: &[&[i32]] = &[&[-2, 3], &[4, -5]];",
        "let d: [[Int]] = [[-2, 3], [4, -5]]",
        "d: List[List[int]] = [\n  [-2, 3],  # 1st [row]\n  # [9, 9],\n  [4, -5],\n]",
        "d := [2][2]int{[]int{-2, 3}, []int{4, -5}}",
        "List.of(List.of(-2, 3), Arrays.asList(4, -5))",
        "listOf<List<Int>>(listOf<Int>(-2, 3), listOf(4, -5))",
        "int main() {\n  vector<vector<int>> d{{-2, /* 7, */ 3}, std::vector<int>{4, -5}};\n  f(g(1));\n}",
        r#"{"url": "http://x/#1", "size": [2, 2], "tags": [], "d": [["-2","3"],["4","-5"]]}"#,
        r#"[{"input": "[[-2,3],[4,-5]]", "output": 3}]"#,
        "[[[-2,3],[4,-5]], 3]",
        "1) Example #1 (see [2]): [[-2,3],[4,-5]] :) he goes (0,0) -> (1,0), (represented as 0)",
        "Input:\n[[-2,3],[4,-5]]\nOutput:\n3\n",
        "2\n2\n[[-2,3],[4,-5]]",
        "dp = [[0] * n for _ in x]; e = [[0 for _ in y] for _ in x]\nf([[-2,3],[4,-5]])",
        "let dp = vec![vec![0; n + 1]; m + 1]; let d = [[-2,3],[4,-5]];",
        "// old: [[1]]\n[[−2，+3]，[4，−5]]",
        r"\[\[-2,3\],\[4,-5\]\]",
    ] {
        assert_eq!(shown(read(text)), GRID, "{text}");
    }
}

#[test]
fn tables_and_judge_input_give_the_same_grid() {
    for text in [
        &b"-2,3\r4,-5\r"[..],
        b"Donjon \xe9t\xe9 (niveau 3)\n-2;3;;\n4;-5;;\n",
        b"# note\n-2 3 # note\n\n4 -5",
        b"Room 1,Room 2\n-2, 3\n4, -5",
        b"sep=;\n;-2;3\n;4;-5",
        b",a,b\n0,-2,3\n1,4,-5",
        b",1,2\n1,-2,3\n2,4,-5",
        b"   1  2\n0 -2  3\n1  4 -5",
        b"\"2024 data\"\n-2,3\n4,-5",
        b"\xc1\xd01,\xc1\xd02\n-2,3\n4,-5",
        b"Level (3)\n-2,3\n4,-5",
        b"   a  b\n0 -2  3\n1  4 -5",
        b"   0  1\n0 -2  3\n1  4 -5",
        b"|    |   0 |   1 |\n|---:|----:|----:|\n|  0 |  -2 |   3 |\n|  1 |   4 |  -5 |",
        b"```text\n+----+----+\n| -2 |  3 |\n+----+----+\n|  4 | -5 |\n+----+----+\n```",
        b"2 2\n-2 3 4\n-5",
        b"2\n2\n-2\t3 4 -5",
        b"Input:\n1\n2 2\n-2 3 4 -5",
        b"\xfe\xff\0-\x002\0,\x003\0\n\x004\0,\0-\x005",
    ] {
        assert_eq!(shown(read(text)), GRID, "{}", text.escape_ascii());
    }
}

#[test]
fn faults_are_named_with_their_place() {
    for (text, expected) in [
        ("[[1,2],\n [3,x]]", "line 2, column 5: `x` is not a number"),
        ("[[x,2],[3,4]]", "column 3: `x` is not a number"),
        ("[[null],[3]]", "`null` is not a number"),
        ("[[1,2.5]]", "column 5: `2.5` is not a whole number"),
        ("[[1]]\n[[1,x]]", "line 2, column 5: `x`"),
        ("[[1]]\n[1,x]", "line 2, column 4: `x`"),
        ("[[1,,2]]", "column 5: a cell is empty"),
        ("[[1,2 3]]", "two different ways"),
        ("[[1,2],[3]]", "row 1 has a length of 1, but row 0 has a length of 2"),
        ("[[1,2],[]]", "empty"),
        ("[]", "empty"),
        ("[[1,2],3]", "mixed"),
        ("[1,[2,3]]", "mixed"),
        ("[[1,2]][3,4]]", "column 13: this `]`"),
        ("{1,2},{3,4}}", "this `}`"),
        ("[1,2],[3,4]", "no brackets around them"),
        ("vec![vec![0; 3]; 2]", "repeated"),
        ("[[1,2],[3,4]],[5,6]", "mixed"),
        ("[1,2],[[3,4],[5,6]]", "mixed"),
        ("[Array(2), Array(2)]\n0: [1, 2]\n1: [3, 4]", ""),
        ("-2-3 3\n4 5 6", "`-2-3`"),
        ("-2x -3x 3x\n4 5 6", "`-2x`"),
        ("Input: -2 -3 3\n4 5 6", "`Input:`"),
        ("1\t2\n###\t4", "line 2, column 1"),
        (",a,b\n2,1,1\n5,1,1", "first column"),
        ("[1, 2, x]", "`x` is not a number"),
        ("[1, 2, 3", "cut off"),
        ("[[1],[-", "cut off"),
        ("[[1]] /* and", "cut off"),
        ("é,é\r\n1,2\r\n3,é4", "line 3, column 3: `é4`"),
        ("1,2\r3,4\r5,x", "line 3, column 3"),
        ("1,2x3\n4,5,6", "`2x3`"),
        ("x 2 y\n4 5 6", "`x`"),
        ("3x\n4\n5", "`3x`"),
        ("#N/A,2\n3,4", "`#N/A`"),
        ("1,5;2,5\n3,5;4,5", "column 1: `1,5` is not a whole number"),
        ("1\t\t3\n4\t\t6", "a cell is empty"),
        (",2,3\n4,5,6", "line 1, column 2: a cell is empty"),
        (",2,3\n4,5,6\n7,8,", "line 1, column 2: a cell is empty"),
        ("1,2\n1,5,6\n2,7,8", "row 1 has a length of 3"),
        ("(2),(3)\n4,5", "line 1, column 1: `(2)` is not a number; write a negative"),
        ("\"(2)\",\"(3)\"\n4,5", "line 1, column 1: `(2)`"),
        ("-$2,€3\n4,5", "line 1, column 1: `-$2`"),
        ("($2),($3)\n4,5", "line 1, column 1"),
        ("¥ 2;¥ 3\n4;5", "line 1, column 1"),
        ("(-2) (-3)\n4 5", "line 1, column 1"),
        (",0,1\n0,-3,-4\n5,5,6", "first column"),
        ("0,1\n0,-3,-4\n5,5,6", "first column"),
        ("north,1,2\nsouth,3,4", "`north` is not a number; if the rows have labels"),
        ("[[np.float64(2.5)]]", "`2.5` is not a whole number"),
        ("1,2,3\n4,5,", "a cell is empty"),
        ("1,2\n(3),4", "line 2, column 1"),
        ("1,2\n3,4\nNaN,NaN", "line 3"),
        ("range [-9, 9]\n1,2\n3,4\n5,x", "line 4, column 3"),
        ("3 3\n1 2 3\n4 5 6", "3 x 3 is 9 rooms, but only 6 follow"),
        ("PK\x03\x04", "save the sheet as CSV"),
        ("1\0,\x002\0", "not text"),
        ("nothing to see", "no dungeon"),
    ] {
        let result = shown(read(text));
        assert!(result.starts_with("error") && result.contains(expected), "{text}: {result}");
    }
}

#[test]
fn two_readings_are_refused_and_each_can_be_chosen() {
    use Format::{Brackets, Cases, Rows, Sized};
    for (text, readings) in [
        ("2 2\n1 2\n3 4", [(Rows, "[[2,2],[1,2],[3,4]]"), (Sized, "[[1,2],[3,4]]")]),
        ("1 2 -3 -4", [(Rows, "[[1,2,-3,-4]]"), (Sized, "[[-3,-4]]")]),
        ("1\n1\n1\n5", [(Rows, "[[1],[1],[1],[5]]"), (Cases, "[[5]]")]),
        ("[1, 2]\n[3, 4]", [(Rows, "[[1,2],[3,4]]"), (Brackets, "[[1,2]] [[3,4]]")]),
        ("From [-9, 9]\n1,2,3", [(Rows, "[[1,2,3]]"), (Brackets, "[[-9,9]]")]),
    ] {
        let refusal = read(text).unwrap_err();
        for (format, expected) in readings {
            assert!(refusal.readers().contains(&Reader::new().format(format)), "{text}");
            assert_eq!(shown(Reader::new().format(format).read(text.as_bytes())), expected);
        }
    }
}

#[test]
fn skipping_the_header_drops_one_line_and_never_a_row_below_names() {
    for text in ["0,1\n-2,3\n4,-5", "a,b\n-2,3\n4,-5", "# c\nTitle\n0,1\n-2,3\n4,-5"] {
        assert_eq!(shown(Reader::new().skip_header(true).read(text.as_bytes())), GRID, "{text}");
    }
}

#[test]
fn flat_lists_are_rows_and_several_grids_keep_their_order() {
    for (text, expected) in [
        ("[5]", "[[5]]"),
        ("d = {1, -2}", "[[1,-2]]"),
        ("np.array([1, -2])", "[[1,-2]]"),
        ("[[1]]\n[2,3]\n[[4]]", "[[1]] [[2,3]] [[4]]"),
        ("[[[1]],[[2],[3]]]", "[[1]] [[2],[3]]"),
    ] {
        assert_eq!(shown(read(text)), expected);
    }
}
