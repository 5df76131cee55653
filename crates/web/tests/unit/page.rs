use super::*;

#[test]
fn no_text_in_a_module_or_in_the_data_disturbs_the_page() {
    let text = "`${data}` {imports} {styles} </script><!--";
    let page = assemble(&[("main.js", text)], &json!(text));
    let script = |start: &str| -> Value {
        let rest = page.split_once(start).unwrap().1;
        serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap()
    };
    assert_eq!(script(r#"id="data">"#), text);
    assert!(script(r#""importmap">"#)["imports"]["#main"].as_str().unwrap().ends_with(text));
}

#[test]
fn the_largest_page_is_under_2_mb() {
    let largest = Dungeon::new(40, 40, vec![i32::MIN; 1600]).unwrap();
    assert!(page(&largest, None).unwrap().len() < 2_000_000);
}
