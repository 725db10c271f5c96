"""The file chooser, without a mouse or a keyboard."""

from game.ui.core.intents import Intent
from game.ui.kit.files import FileDialog
from tests.ui.driver import Driver
from tests.ui.legibility import audit


def test_a_pad_leafs_through_a_folder_goes_up_and_chooses(tmp_path):
    (folder := tmp_path / "boards").mkdir()
    for number in range(30):
        (folder / f"{number:02}.yaml").touch()
    driver, chosen = Driver(size=(320, 180)), []
    driver.app.stack.push(dialog := FileDialog(driver.app, "Choose", [".yaml"], chosen.append))

    def act(intent):
        driver.app.draw()
        driver.app.input.act(intent, driver.frame)
        driver.app.draw()

    dialog.take_file(folder)
    act(Intent.OTHER)
    assert dialog.folder == tmp_path.resolve()
    dialog.take_file(folder)
    act(Intent.NEXT_TAB)
    assert not driver.says("00.yaml")
    assert audit(driver, (1280, 720)) == []
    first = driver.frame.first
    driver.click(first)
    driver.click(first)
    assert [path.parent for path in chosen] == [folder.resolve()]
