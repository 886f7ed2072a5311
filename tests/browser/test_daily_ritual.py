from playwright.sync_api import expect

from webgame.services.household import days


def test_the_countdown_follows_the_server_whatever_the_phone_s_clock_says(new_phone, server):
    def error():
        hours, minutes, seconds = map(int, phone.text("[role=timer]").split(":"))
        with server.parlour() as parlour:
            left = days.seconds_left(parlour, days.today(parlour))
        return abs(hours * 3600 + minutes * 60 + seconds - left)

    phone = new_phone(timezone_id="Pacific/Auckland")
    phone.page.clock.install(time="2001-02-03T04:05:06")
    ready = phone.open("/daily").page.get_by_role("link", name="New puzzles are ready")
    assert error() < 20
    phone.page.clock.set_system_time("2040-01-01T00:00:00")
    phone.page.clock.run_for(1000)
    assert error() < 20
    expect(ready).to_be_hidden()

    phone.page.clock.fast_forward("25:00:00")
    expect(ready).to_be_visible()
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ready).to_be_hidden()
    assert error() < 20
