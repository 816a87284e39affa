"""Training computes true gradients, sees what a player sees, and can be stopped and resumed."""

from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace
from numpy.random import default_rng

from rules.ai.jaipur import network as jaipur_network
from rules.ai.jaipur.one_ply import evaluate_rounds
from rules.ai.layers import read_layers
from rules.ai.tsar import network as tsar_network
from rules.ai.tsar.features import extract_features, position_of
from rules.jaipur.round import deal
from rules.tsar import TSAR
from rules.tsar.court import COURTIERS
from rules.tsar.moves import Place, Promote, Vote
from tools.train_jaipur import gradients as jaipur_gradients
from tools.train_jaipur import self_play as jaipur_self_play
from tools.train_jaipur import trainer as jaipur
from tools.train_tsar import gradients as tsar_gradients
from tools.train_tsar import trainer as tsar
from tools.train_tsar.self_play import SelfPlay
from tools.training import run
from tools.tsar_tables import random_tables


def assert_true_gradients(layers, gradients, loss):
    """Along each layer's gradient, the loss must rise as fast as that gradient says."""
    for index, gradient in enumerate(gradients):
        size = np.linalg.norm(gradient)
        step = 1e-5 * gradient / size
        ahead, behind = (
            [*layers[:index], layers[index] + one, *layers[index + 1 :]] for one in (step, -step)
        )
        assert (loss(ahead) - loss(behind)) / 2e-5 == pytest.approx(size, rel=0.01)


def test_jaipurs_backpropagation():
    rng = default_rng(0)
    layers = jaipur_network.Layers(
        *(one.astype(float) for one in jaipur.random_layers(jaipur.FILTER_WIDTHS, rng))
    )
    rows = evaluate_rounds(jaipur_network.load_network(), [deal(1, 1, 0)]).rows
    inputs, outputs = jaipur_network.Network(layers).forward(rows)
    weights = rng.normal(size=outputs.shape)

    def loss(changed):
        return (weights * jaipur_network.Network(jaipur_network.Layers(*changed)).forward(rows)[1]).sum()

    assert_true_gradients(layers, jaipur_gradients.backpropagate(layers, inputs, weights), loss)


def test_tsars_backpropagation():
    rng = default_rng(0)
    layers = tsar_network.Layers(*(one.astype(float) for one in tsar.random_layers(rng)))
    features = extract_features(position_of(TSAR.view(TSAR.start(4, 1, {}), 0)))
    logits, _, inputs = tsar_network.forward(layers, features)
    weights = rng.normal(size=logits.shape)

    def loss(changed):
        outputs = tsar_network.forward(tsar_network.Layers(*changed), features)
        return (weights * outputs.logits).sum() + outputs.values.sum()

    assert_true_gradients(
        layers, tsar_gradients.backpropagate(layers, inputs, weights[..., 0], np.ones((1, 1))), loss
    )


@pytest.mark.parametrize("seed", range(4))
def test_tsars_self_play_shows_the_network_what_a_real_game_does(seed):
    rng = default_rng(seed)
    tables = random_tables(1, 1, rng)
    playing, seats = SelfPlay(tsar_network.load_layers(), tables, rng), len(tables.totals)
    lists = tuple(
        tuple(COURTIERS[one] for one in np.flatnonzero(marks)) for marks in playing.worlds.favourites
    )
    match = TSAR.start(seats, 0, {})
    match = replace(match, round=replace(tables.opening, lists=lists), allowance=tables.opening.vetoes[0])
    while not match.results:
        for seat in range(seats):
            seen = playing.positions(np.array([seat]), np.array([0]))
            assert all(map(np.array_equal, seen, position_of(TSAR.view(match, seat))))
        playing.step()
        floors, castle = playing.floors[:, 0, 0].tolist(), match.round.castle
        (moved,) = [one for one in COURTIERS if floors[one] != castle.floors[one]]
        match, _ = TSAR.play(
            match, castle.to_move, Place(moved, floors[moved]) if castle.placements else Promote(moved)
        )
        if match.round.castle.candidate is not None:
            for seat, kept in enumerate(playing.vetoes[:, 0, 0] == match.round.vetoes):
                match, _ = TSAR.play(match, seat, Vote(bool(kept)))


@pytest.mark.parametrize(
    ("trainer", "committed"), [(jaipur.Trainer, jaipur_network.WEIGHTS), (tsar.Trainer, tsar_network.WEIGHTS)]
)
def test_a_run_that_is_stopped_resumes_to_the_same_weights(trainer, committed, tmp_path, monkeypatch):
    monkeypatch.setattr(jaipur_self_play, "TABLES", 2)
    monkeypatch.setattr(jaipur_self_play, "EXPLORING_TABLES", 1)
    monkeypatch.setattr(jaipur, "BUFFER_SIZE", 1000)
    monkeypatch.setattr(jaipur, "VALUE_WIDTHS", jaipur.FILTER_WIDTHS)
    monkeypatch.setattr(jaipur, "BATCH_SIZE", 20)
    monkeypatch.setattr(tsar, "WORLDS", 1)
    monkeypatch.setattr(tsar, "BATCH_SIZE", 20)
    train = partial(run.train, partial(trainer, 1), rounds=4)
    train(tmp_path / "whole")

    def interrupt(*arguments, **options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("builtins.print", interrupt)
        train(tmp_path / "resumed")
    stopped = read_layers(tmp_path / "resumed" / committed.name)
    train(tmp_path / "resumed")
    whole, resumed = (read_layers(tmp_path / folder / committed.name) for folder in ("whole", "resumed"))
    assert all(map(np.array_equal, whole, resumed))
    assert not np.array_equal(stopped[0], resumed[0])


@pytest.mark.parametrize(
    ("trainer", "folder"),
    [(jaipur.Trainer, jaipur_network.WEIGHTS.parent), (tsar.Trainer, tsar_network.WEIGHTS.parent)],
)
def test_a_run_can_start_from_the_committed_weights(trainer, folder, monkeypatch):
    monkeypatch.setattr(jaipur_self_play, "TABLES", 2)
    monkeypatch.setattr(jaipur_self_play, "EXPLORING_TABLES", 1)
    monkeypatch.setattr(tsar, "WORLDS", 1)
    monkeypatch.setattr(tsar, "BATCH_SIZE", 20)
    started = trainer(1, from_committed=True)
    assert started.files.keys() == {path.name for path in folder.glob("*.npz")}
    started.step(total_rounds=100)
    for name, layers in started.files.items():
        for layer, committed in zip(layers, read_layers(folder / name), strict=True):
            assert np.allclose(layer, committed, atol=0.01)
