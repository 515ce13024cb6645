#include<iostream>
using namespace std;
int gao,kuan,daan;
void tiao(int h,int l)//从第 h 行、第 l 列往右跳
{
	if(h==gao&&l==kuan)
	{
		daan++;//到了，方案数加一
		return;
	}
	if(l>=kuan) return;
	if(h+2<=gao) tiao(h+2,l+1);
	if(h+1<=gao) tiao(h+1，l+2);
	if(h>=1) tiao(h-1,l+2);
	if(h>=2) tiao(h-2,l+1);
}
int main()
{
	cin>>gao>>kuan;
	tiao(0,0);
	cout<<daan;
	return 0;
}
