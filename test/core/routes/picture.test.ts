import assert from 'node:assert/strict';
import { RectsDocument } from '../../../core/document';
import { boxOf, ONE } from '../../../core/geometry';
import { checkRoutes, poseAlong, routePicture } from '../../../core/routes';

function pictureOf(door, options = '') {
  const text = `field 100x60\nrect 50 0 2 20\nrect 50 ${20 + door} 2 ${40 - door}
    rect study 60 0 40 60\nrect sofa 10 40 30 18\nroute sofa into study ${options}`;
  const [check] = checkRoutes(RectsDocument.parse(text).fields[0].layout);
  const { marks, tag } = routePicture(check, ({ left, top, right, bottom }) => ({
    left: left / ONE,
    top: top / ONE,
    right: right / ONE,
    bottom: bottom / ONE,
  }));
  return { tag, mark: (part) => marks.find((it) => it.part === part) };
}

describe('the picture of a route', () => {
  it('is the band that the mover sweeps, with its length', () => {
    const { mark, tag } = pictureOf(18);
    assert.equal(mark('band').path, 'M10 20H40V58H10ZM10 20H90V38H10Z');
    assert.deepEqual([tag.text, tag.ink], ['70', 'success']);
    assert.equal(pictureOf(18, 'within=60').tag.text, '70, not within 60');
  });

  it('measures the bottleneck of a blocked route, and shades only the near side', () => {
    const { mark, tag } = pictureOf(16);
    assert.match(mark('bottleneck').path, /^M51 20L51 36/);
    assert.equal(tag.text, '16 wide, needs 18');
    const rightEdges = mark('reachable').path.match(/(?<=H)[\d.]+(?=V)/g);
    assert.equal(Math.max(...rightEdges), 50);
  });

  it('is only the reachable region where it should be blocked', () => {
    const { mark, tag } = pictureOf(16, 'expect=blocked');
    assert.deepEqual(
      [mark('reachable').ink, mark('bottleneck'), tag],
      ['success', undefined, undefined],
    );
  });

  it('is played at an even speed, and turns on the spot', () => {
    const path = [boxOf(0, 0, 8, 6), boxOf(10, 0, 8, 6), boxOf(11, -1, 6, 8)];
    assert.deepEqual(poseAlong(path, 0.25), { box: boxOf(5, 0, 8, 6), angle: 0 });
    assert.deepEqual(poseAlong(path, 0.75), { box: path[1], angle: Math.PI / 4 });
    assert.deepEqual(poseAlong(path, 1), { box: path[2], angle: 0 });
  });
});
