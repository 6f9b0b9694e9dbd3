export default { id: 'server', title: 'server' };
