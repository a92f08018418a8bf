import { BackOff } from '@retrykit/core';
import { init, type EChartsOption, type LineSeriesOption } from 'echarts';
import type { QuotaResult } from './quota.js';
import { seededRandom } from './random.js';
import { SCENARIO } from './scenario.js';
import type { Result } from './simulate.js';

// Okabe and Ito's palette, which readers with colour blindness can tell apart.
const COLOURS = ['#d55e00', '#e69f00', '#0072b2', '#009e73', '#cc79a7', '#56b4e9'];

/** The load on the server over time, as SVG. */
export function drawLoad(results: readonly Result[]): string {
  const { outage, capacity, duration } = SCENARIO;
  const landmarks: LineSeriesOption = {
    type: 'line',
    markArea: {
      itemStyle: { color: '#00000014' },
      data: [[{ name: 'outage', xAxis: outage.from }, { xAxis: outage.to }]],
    },
    markLine: {
      symbol: 'none',
      lineStyle: { color: '#444' },
      label: { formatter: 'capacity', position: 'insideEndTop' },
      data: [{ yAxis: capacity }],
    },
  };
  return draw({
    title: { text: 'Load on a server through a short outage' },
    xAxis: { ...axis('seconds'), max: duration },
    yAxis: axis('requests per second'),
    series: [
      ...results.map(({ name, load }) =>
        line(
          name,
          load.map((rate, second) => [second + 0.5, rate]),
        ),
      ),
      landmarks,
    ],
  });
}

/** The calls done and the 429s received so far, as SVG. Each line ends with its last call. */
export function drawQuota(results: readonly QuotaResult[]): string {
  const panels = [
    { name: 'calls done', of: 'done', grid: { top: 70, height: 115 } },
    { name: '429s received', of: 'refused', grid: { top: 230, height: 115 } },
  ] as const;
  return draw({
    title: { text: 'A batch of calls against a quota' },
    grid: panels.map(({ grid }) => ({ ...grid, left: 80, right: 270 })),
    xAxis: panels.map((_, gridIndex) => ({ ...axis(gridIndex ? 'seconds' : ''), gridIndex })),
    yAxis: panels.map(({ name }, gridIndex) => ({ ...axis(name), gridIndex, splitNumber: 3 })),
    series: panels.flatMap(({ of }, index) =>
      results.map(({ name, progress }) => ({
        ...line(
          name,
          progress.map((point) => [point.second, point[of]]),
        ),
        step: 'end' as const,
        xAxisIndex: index,
        yAxisIndex: index,
      })),
    ),
  });
}

/** The first delays of the built-in back-offs, as SVG. */
export function drawDelays(): string {
  Math.random = seededRandom(SCENARIO.seed);
  const backOffs = {
    'fixed(100)': BackOff.fixed(100),
    'linear(100)': BackOff.linear(100),
    'fibonacci(100)': BackOff.fibonacci(100),
    'exponential(100)': BackOff.exponential(100),
    "exponential(100).jitter('full')": BackOff.exponential(100).jitter('full'),
    'decorrelatedJitter(100, 3000)': BackOff.decorrelatedJitter(100, 3000),
  };
  return draw({
    title: { text: 'Delays of the built-in back-offs (one draw of each random one)' },
    xAxis: { ...axis('retry'), min: 1 },
    yAxis: axis('delay in milliseconds'),
    series: Object.entries(backOffs).map(([name, backOff]) => ({
      ...line(
        name,
        backOff.preview(6).map((delay, index) => [index + 1, delay]),
      ),
      showSymbol: true,
    })),
  });
}

function axis(name: string): { type: 'value'; name: string; nameLocation: 'middle' } {
  return { type: 'value', name, nameLocation: 'middle' };
}

function line(name: string, data: number[][]): LineSeriesOption {
  return { type: 'line', name, data, showSymbol: false };
}

function draw(option: EChartsOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: 900, height: 400 });
  chart.setOption({
    animation: false,
    backgroundColor: '#fff',
    color: COLOURS,
    grid: { left: 70, right: 270, top: 70, bottom: 50 },
    legend: {
      orient: 'vertical',
      left: 650,
      top: 'middle',
      itemGap: 16,
      icon: 'roundRect',
      itemHeight: 4,
    },
    ...option,
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}
