"""Solvers and results behave as Python, NumPy, pandas and xarray lead one to expect."""

import copy
import inspect
import pickle
import pydoc
import subprocess
import sys
import typing

import cloudpickle
import numpy as np
import pandas as pd
import pytest
import xarray as xr

import rbmsym
from rbmsym.generated import rbm, sk
from rbmsym.solver.results import Deferred, Result

T, J0 = np.array([0.5, 0.8, 3]), np.array([0, 1.5])


@pytest.fixture(scope="module")
def grid():
    return sk.solve(T=T[:, None], J0=J0)


def test_the_signature_has_the_parameters_and_their_defaults():
    parameters = inspect.signature(rbm.solve).parameters
    assert parameters["alpha"].default is inspect.Parameter.empty
    assert [parameters[name].default for name in ("T", "omega_xi", "digits")] == [None, 0, None]
    assert list(inspect.signature(sk.equations).parameters)[:3] == ["m", "q", "beta"]
    assert "alpha" not in inspect.signature(sk.line).parameters


@pytest.mark.parametrize(
    ("function", "names", "values"),
    [(sk.solve, (), {"T": 0.5}), (sk.line, ("AT", "T"), {"h": 0.5}), (sk.equations, (), {"m": 0, "q": 0.5, "T": 1})],
)
def test_the_defaults_of_the_signature_can_be_passed(function, names, values):
    call = inspect.signature(function).bind(*names, **values)
    call.apply_defaults()
    assert function(*call.args, **call.kwargs)["q"] == function(*names, **values)["q"]


def test_none_does_not_stand_for_a_default():
    with pytest.raises(rbmsym.InputError, match="J0"):
        sk.solve(T=1, J0=None)


def test_help_and_hints_give_the_ranges():
    text = pydoc.render_doc(rbm, renderer=pydoc.plaintext)
    assert "in [0, 1]; 0 unless given" in text and "give it or its inverse T" in text and "SG-sR" in text
    assert typing.get_type_hints(rbm.solve)["return"] is Result
    assert typing.get_type_hints(rbm.line, include_extras=True)["omega_xi"].__metadata__[0].startswith("in [0, 1]")


def test_a_point_of_a_grid_is_what_a_single_solve_gives(grid):
    assert (grid.shape, grid.ndim, grid.size) == ((3, 2), 2, 6)
    for i, j in np.ndindex(grid.shape):
        point, single = grid[i, j], sk.solve(T=T[i], J0=J0[j])
        assert point.as_dict() == single.as_dict()
        assert [type(point[name]) for name in point] == [type(single[name]) for name in single]
    with pytest.raises(TypeError, match="single point"):
        point[0]
    with pytest.raises(IndexError):
        grid[3]


def test_slices_and_masks(grid):
    assert grid[1:, 1].T.tolist() == [0.8, 3]
    assert grid[grid.branch == "F"].m.tolist() == grid.m[:2, 1].tolist()
    assert grid[grid.branch == "P"].others == []
    assert grid[..., 0].to_xarray().q.dims == ("T",)


def test_nested_and_deferred_fields_are_indexed_converted_and_pickled():
    read, x = [], np.arange(3.0)
    late = Deferred(lambda: read.append(1) or {"a": -x})
    result = Result({"status": np.full(3, "ok"), "slopes": {"T": {"m": x}}, "late": late})
    point = result[2]
    assert point.slopes == {"T": {"m": 2.0}} and not read
    assert point.late == {"a": -2.0} and result.as_dict()["late"] == {"a": [0, -1, -2]} and read == [1]
    assert pickle.loads(pickle.dumps(result)).to_pandas().columns.tolist() == ["status", "slopes.T.m", "late.a"]


def test_a_field_keeps_its_name():
    result = Result({"shape": 2.5, "values": 3.0, "status": "ok"})
    assert (result.shape, result.values, result.size) == (2.5, 3.0, 1)


def test_pandas(grid):
    point = grid[0, 1]
    assert pd.Series(point)["m"] == point.to_pandas()["m"] == point.m
    assert pd.DataFrame([grid[0, 0], point]).branch.tolist() == ["SG", "F"]
    table = grid.to_pandas()
    assert table["q"].tolist() == grid.q.ravel().tolist() and table["unstable"][0] == "replicon"
    rows = table[table.branch == "F"]
    assert sk.solve(T=rows["T"], J0=rows["J0"]).to_pandas()["m"].equals(rows["m"])


def test_numpy_holds_a_result_as_one_object(grid):
    points = [grid[0, 0], grid[0, 1]]
    assert np.array(points).tolist() == points


@pytest.mark.parametrize("values", [[2, 3], [2.0, 3.0], ["2", "1/3"]])
def test_a_masked_entry_is_not_solved(values):
    result = sk.solve(T=np.ma.masked_array(values, [False, True]))
    assert result.status.tolist() == ["ok", "invalid"] and result.T[0] == 2


def test_the_axes_of_a_grid_are_named_after_its_parameters(grid):
    for result in (grid, sk.solve(**dict(zip(("T", "J0"), np.meshgrid(T, J0, indexing="ij"), strict=True)))):
        assert result.to_xarray().m.sel(T=0.8, J0=1.5) == grid.m[1, 1]


def test_data_arrays_broadcast_by_dimension(grid):
    hot, field = xr.DataArray(T[:2], {"T": T[:2]}), xr.DataArray(J0, {"case": ["glass", "magnet"]})
    result = sk.solve(T=hot, J0=field)
    assert result.m.tolist() == grid.m[:2].tolist()
    assert result.to_xarray().m.sel(T=0.8, case="magnet") == grid.m[1, 1]
    assert result[1].to_xarray().branch.sel(case="glass") == "SG"
    assert result.to_pandas()["case"].tolist() == ["glass", "magnet"] * 2
    assert sk.solve(T=hot + 0 * field, J0=field + 0 * hot).m.tolist() == result.m.tolist()
    assert sk.free_energy(m=0, q=0.5, T=hot, J0=field).shape == (2, 2)
    assert sk.solve(T=2 * hot).to_xarray()["T_"].values.tolist() == [1, 1.6]
    with pytest.raises(rbmsym.InputError, match="differ along a dimension"):
        sk.solve(T=hot, J0=xr.DataArray(J0, {"T": [7, 8]}))


def test_pandas_and_xarray_are_optional(grid, monkeypatch):
    monkeypatch.setitem(sys.modules, "xarray", None)
    with pytest.raises(ImportError, match="pip install xarray"):
        grid.to_xarray()


def test_the_functions_of_a_loaded_model_can_be_pickled():
    loaded = rbmsym.load(sk.__file__)
    assert pickle.loads(pickle.dumps(sk.solve)) == sk.solve
    assert copy.deepcopy(loaded.solve)(T=0.5).q == sk.solve(T=0.5).q
    program = "import pickle, sys\nfor f in map(pickle.loads, pickle.load(sys.stdin.buffer)): print(f(T=0.5).q)"
    sent = pickle.dumps([pickle.dumps(loaded.solve), cloudpickle.dumps(lambda T: loaded.solve(T=T))])
    done = subprocess.run([sys.executable, "-c", program], input=sent, capture_output=True, check=True)
    assert list(map(float, done.stdout.split())) == [sk.solve(T=0.5).q] * 2
