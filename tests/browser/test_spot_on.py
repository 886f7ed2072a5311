from playwright.sync_api import expect


def test_spot_on_is_played_on_a_small_phone(new_phone):
    phone = new_phone(viewport={"width": 320, "height": 568})
    phone.open("/jotto/spot-on").check_looks()
    phone.page.get_by_role("switch", name="Strict").tap()
    phone.tap("Start")
    puzzle = phone.game("spot-on").puzzle
    assert puzzle.strict
    phone.enter("aalii")
    expect(phone.page.locator("#guesses")).to_be_in_viewport(ratio=1)
    expect(phone.page.locator("#keyboard")).to_be_in_viewport(ratio=1)
    phone.check_looks()
    phone.enter(puzzle.secret)
    assert phone.text("#secret") == puzzle.secret.upper()
    phone.check_looks()
